package dev.puttsmith.physics;

import java.util.ArrayList;
import java.util.List;

/**
 * A straight line or an arc of a circle. Its front is to the right of someone who walks along it.
 *
 * @param turn the degrees by which it turns to the right, less than a whole circle; 0 for a line
 */
public record PathLeg(Point from, Point to, double turn) {
  /** Crossings that are nearer to an end than this share of the leg are at that end. */
  private static final double AT_END = 1e-9;

  public static PathLeg of(Segment line) {
    return new PathLeg(line.from(), line.to(), 0);
  }

  /** The arc through three points; a line if they are in one. */
  public static PathLeg through(Point from, Point via, Point to) {
    double bend = Math.abs(Trig.turnBetween(from.angleTo(via), via.angleTo(to)));
    double side =
        (via.x() - from.x()) * (to.y() - via.y()) - (via.y() - from.y()) * (to.x() - via.x());
    return new PathLeg(from, to, bend < 0.01 || bend > 179.99 ? 0 : Math.signum(side) * 2 * bend);
  }

  public boolean isArc() {
    return turn != 0;
  }

  public Segment chord() {
    return new Segment(from, to);
  }

  /** Of an arc. */
  public double radius() {
    return from.distanceTo(to) / 2 / Math.abs(Trig.sinDegrees(turn / 2));
  }

  /** Of an arc. */
  public Point centre() {
    return from.towards(headingAt(0), 0, Math.signum(turn) * radius());
  }

  public double length() {
    return isArc() ? radius() * Math.abs(turn) * Math.PI / 180 : from.distanceTo(to);
  }

  /** The way that it runs at a share of its length. */
  public double headingAt(double share) {
    return from.angleTo(to) + turn * (share - 0.5);
  }

  public Point pointAt(double share) {
    if (share == 0 || share == 1) {
      return share == 0 ? from : to;
    }
    return isArc()
        ? from.towards(
            headingAt(share / 2), 2 * radius() * Math.abs(Trig.sinDegrees(turn * share / 2)), 0)
        : from.plus(share * (to.x() - from.x()), share * (to.y() - from.y()));
  }

  /** The point so far in front of it at a share of its length. */
  public Point beside(double share, double ahead) {
    return pointAt(share).towards(headingAt(share), 0, ahead);
  }

  public PathLeg part(double start, double end) {
    return new PathLeg(pointAt(start), pointAt(end), turn * (end - start));
  }

  public PathLeg reversed() {
    return new PathLeg(to, from, -turn + 0.0);
  }

  /** Equal parts, of which none turns by more than so many degrees. */
  public List<PathLeg> parts(double mostTurn) {
    int count = Math.max(1, (int) Math.ceil(Math.abs(turn) / mostTurn - AT_END));
    List<PathLeg> parts = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      parts.add(part((double) i / count, (i + 1.0) / count));
    }
    return parts;
  }

  /** Straight lines that stray from it by no more than this. */
  public List<Segment> chords(double tolerance) {
    double degrees = isArc() ? Math.sqrt(8 * tolerance / radius()) * 180 / Math.PI : 1;
    return parts(Math.min(15, degrees)).stream().map(PathLeg::chord).toList();
  }

  public Bounds bounds() {
    Bounds bounds = Bounds.around(List.of(from, to));
    for (int bearing = 0; isArc() && bearing < 360; bearing += 90) {
      Point extreme = centre().towards(bearing, radius(), 0);
      bounds = shareOf(extreme) < 1 ? bounds.with(Bounds.around(List.of(extreme))) : bounds;
    }
    return bounds;
  }

  /** Where a place is level with it, from 0 to 1 if at all. For an arc it is never negative. */
  public double shareOf(Point place) {
    if (isArc()) {
      double turned = Math.signum(turn) * (centre().angleTo(place) - centre().angleTo(from));
      return (turned - 360 * Math.floor(turned / 360)) / Math.abs(turn);
    }
    double dx = to.x() - from.x();
    double dy = to.y() - from.y();
    return ((place.x() - from.x()) * dx + (place.y() - from.y()) * dy) / (dx * dx + dy * dy);
  }

  public double distanceTo(Point place) {
    if (!isArc()) {
      return chord().distanceTo(place);
    }
    return shareOf(place) <= 1
        ? Math.abs(centre().distanceTo(place) - radius())
        : Math.min(from.distanceTo(place), to.distanceTo(place));
  }

  /** The shares of its length, ends apart, at which another leg crosses it or ends on it. */
  public List<Double> crossings(PathLeg other, double touch) {
    List<Point> places = new ArrayList<>(meetings(other));
    places.addAll(List.of(other.from, other.to));
    return places.stream()
        .filter(place -> distanceTo(place) <= touch && other.distanceTo(place) <= touch)
        .filter(place -> from.distanceTo(place) > touch && to.distanceTo(place) > touch)
        .map(this::shareOf)
        .toList();
  }

  /** Where the whole line or circle meets that of another leg. */
  private List<Point> meetings(PathLeg other) {
    if (isArc() && other.isArc()) {
      double apart = centre().distanceTo(other.centre());
      if (apart < AT_END) {
        return List.of();
      }
      double along =
          (apart * apart + radius() * radius() - other.radius() * other.radius()) / (2 * apart);
      return chordEnds(centre().angleTo(other.centre()), along);
    }
    if (isArc()) {
      return chordEnds(other.headingAt(0) + 90, -other.chord().inFrontBy(centre()));
    }
    if (other.isArc()) {
      return other.meetings(this);
    }
    double start = other.chord().inFrontBy(from);
    double end = other.chord().inFrontBy(to);
    return start * end < 0 ? List.of(pointAt(start / (start - end))) : List.of();
  }

  /** The ends of the chord of its circle that lies across a bearing, so far from the centre. */
  private List<Point> chordEnds(double bearing, double distance) {
    double half = Math.sqrt(Math.max(0, radius() * radius() - distance * distance));
    return List.of(
        centre().towards(bearing, distance, half), centre().towards(bearing, distance, -half));
  }
}
