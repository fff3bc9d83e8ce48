package dev.puttsmith.physics;

import java.util.ArrayList;
import java.util.List;

/** A line with a front: the side to the right of someone who walks along it on the map. */
public record Segment(Point from, Point to) {
  /** The sides of a polygon. If it goes clockwise, their fronts face in. */
  public static List<Segment> around(List<Point> corners) {
    List<Segment> sides = new ArrayList<>();
    for (int i = 0; i < corners.size(); i++) {
      sides.add(new Segment(corners.get(i), corners.get((i + 1) % corners.size())));
    }
    return sides;
  }

  public double length() {
    return from.distanceTo(to);
  }

  public Point middle() {
    return new Point((from.x() + to.x()) / 2, (from.y() + to.y()) / 2);
  }

  /** The unit vector that points out of the front. */
  public Point normal() {
    double length = length();
    return new Point((from.y() - to.y()) / length + 0.0, (to.x() - from.x()) / length + 0.0);
  }

  /** The point of this segment that is nearest to another. */
  public Point nearestTo(double x, double y) {
    double dx = to.x() - from.x();
    double dy = to.y() - from.y();
    if (dx == 0 && dy == 0) {
      return from;
    }
    double along = ((x - from.x()) * dx + (y - from.y()) * dy) / (dx * dx + dy * dy);
    double share = Math.max(0, Math.min(1, along));
    return new Point(from.x() + share * dx, from.y() + share * dy);
  }

  public double distanceTo(Point place) {
    return nearestTo(place.x(), place.y()).distanceTo(place);
  }

  /** How far a point is in front of its line; less than 0 behind it. */
  public double inFrontBy(Point place) {
    Point normal = normal();
    return (place.x() - from.x()) * normal.x() + (place.y() - from.y()) * normal.y();
  }

  public Segment reversed() {
    return new Segment(to, from);
  }
}
