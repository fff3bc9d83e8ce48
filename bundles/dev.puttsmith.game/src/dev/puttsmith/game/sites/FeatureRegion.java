package dev.puttsmith.game.sites;

import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Segment;
import java.util.ArrayList;
import java.util.List;

/**
 * The ground that a feature covers: all within a reach of a line, or within an outline. Corners are
 * rounded off where the feature is not built of straight pieces.
 *
 * @param closed whether the line is an outline
 */
public record FeatureRegion(List<Point> line, boolean closed, double reach) {
  /** The most that a corner is cut back, in metres. */
  private static final double ROUNDING = 0.35;

  private static final int MOST_FILLED = 4000;

  public FeatureRegion {
    line = List.copyOf(line);
  }

  /** The room of something that has no width of its own, such as a tree. */
  private static final double PLACE_WIDTH = 1;

  public static FeatureRegion of(Feature feature) {
    boolean closed = feature.kind().form() == Feature.Form.AREA && feature.points().size() > 2;
    List<Point> line = new ArrayList<>(feature.points());
    if (!List.of(
            FeatureKind.WALL,
            FeatureKind.HEDGE,
            FeatureKind.TERRACE,
            FeatureKind.FENCE,
            FeatureKind.BOUNDARY)
        .contains(feature.kind())) {
      line = rounded(rounded(line, closed, ROUNDING), closed, ROUNDING / 2);
    }
    boolean wide = feature.kind().dial(Feature.WIDTH.keyword()).isPresent();
    double width = wide ? feature.get(Feature.WIDTH) : PLACE_WIDTH;
    return new FeatureRegion(line, closed, closed ? 0 : width / 2);
  }

  /** Less than 0 inside. */
  public double distanceTo(Point place) {
    double distance = nearestOn(line, closed, place).distanceTo(place);
    return (closed && encloses(line, place) ? -distance : distance) - reach;
  }

  /** The nearest point of its line. */
  public Point nearestTo(Point place) {
    return nearestOn(line, closed, place);
  }

  /** Of its line, from its first point to its last. */
  public double length() {
    double length = 0;
    for (int i = 1; i < line.size(); i++) {
      length += line.get(i - 1).distanceTo(line.get(i));
    }
    return length;
  }

  /** How far along its line the nearest point is, from 0 to 1. */
  double shareAt(Point place) {
    double least = Double.POSITIVE_INFINITY;
    double along = 0;
    double passed = 0;
    for (int i = 1; i < line.size(); i++) {
      Segment leg = new Segment(line.get(i - 1), line.get(i));
      Point on = leg.nearestTo(place.x(), place.y());
      if (on.distanceTo(place) < least) {
        least = on.distanceTo(place);
        along = passed + on.distanceTo(leg.from());
      }
      passed += leg.length();
    }
    return passed > 0 ? along / passed : 0;
  }

  public Bounds bounds() {
    return Bounds.around(line).grown(reach);
  }

  /** Its line, cut evenly between its corners into steps no longer than this. */
  public List<Point> stepped(double step) {
    List<Point> points = new ArrayList<>(List.of(line.get(0)));
    for (int i = 1; i < line.size() + (closed ? 1 : 0); i++) {
      Point from = line.get(i - 1);
      Point to = line.get(i % line.size());
      int steps = (int) Math.ceil(from.distanceTo(to) / step);
      for (int done = 1; done <= steps; done++) {
        points.add(between(from, to, done / (double) steps));
      }
    }
    return points;
  }

  /** Points all over it, about so far apart, in rows that are set off against each other. */
  public List<Point> filled(double spacing) {
    List<Point> points = new ArrayList<>();
    Bounds box = bounds();
    double step = Math.max(spacing, Math.sqrt(box.width() * box.height() / MOST_FILLED));
    int rows = (int) (box.height() / (0.87 * step)) + 1;
    int columns = (int) (box.width() / step) + 1;
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns + row % 2; column++) {
        Point place =
            new Point(
                (box.left() + box.right()) / 2 + (column - (columns - 1 + row % 2) / 2.0) * step,
                (box.top() + box.bottom()) / 2 + (row - (rows - 1) / 2.0) * 0.87 * step);
        if (distanceTo(place) < 0) {
          points.add(place);
        }
      }
    }
    return points;
  }

  /** About how far its inmost point is from its edge. */
  double inradius() {
    double deepest = Math.max(reach, 0.05);
    for (Point place : filled(0.1)) {
      deepest = Math.max(deepest, -distanceTo(place));
    }
    return deepest;
  }

  /** From 0 to 1 as a share goes from 0 to 1, without a kink at either end. */
  public static double eased(double share) {
    double within = Math.max(0, Math.min(1, share));
    return within * within * (3 - 2 * within);
  }

  public static Point between(Point from, Point to, double share) {
    return from.plus(share * (to.x() - from.x()), share * (to.y() - from.y()));
  }

  static Point nearestIn(List<Point> outline, Point place) {
    return encloses(outline, place) ? place : nearestOn(outline, true, place);
  }

  private static Point nearestOn(List<Point> line, boolean closed, Point place) {
    Point nearest = line.get(0);
    double least = nearest.distanceTo(place);
    for (int i = 1; i < line.size() + (closed ? 1 : 0); i++) {
      Point on =
          new Segment(line.get(i - 1), line.get(i % line.size())).nearestTo(place.x(), place.y());
      double distance = on.distanceTo(place);
      if (distance < least) {
        least = distance;
        nearest = on;
      }
    }
    return nearest;
  }

  private static boolean encloses(List<Point> outline, Point place) {
    boolean inside = false;
    Point from = outline.get(outline.size() - 1);
    for (Point to : outline) {
      if (from.y() > place.y() != to.y() > place.y()) {
        double share = (place.y() - from.y()) / (to.y() - from.y());
        inside ^= place.x() < from.x() + share * (to.x() - from.x());
      }
      from = to;
    }
    return inside;
  }

  private static List<Point> rounded(List<Point> line, boolean closed, double most) {
    List<Point> cut = new ArrayList<>();
    for (int i = 0; i < line.size(); i++) {
      Point corner = line.get(i);
      if (!closed && (i == 0 || i == line.size() - 1)) {
        cut.add(corner);
        continue;
      }
      for (int side : new int[] {line.size() - 1, 1}) {
        Point next = line.get((i + side) % line.size());
        cut.add(between(corner, next, Math.min(0.25, most / corner.distanceTo(next))));
      }
    }
    return cut;
  }
}
