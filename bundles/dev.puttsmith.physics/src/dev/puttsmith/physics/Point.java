package dev.puttsmith.physics;

/** A place on the course, seen from above. */
public record Point(double x, double y) {
  public double distanceTo(Point other) {
    double dx = other.x - x;
    double dy = other.y - y;
    return Math.sqrt(dx * dx + dy * dy);
  }

  /** The aim, in degrees clockwise from straight up the map, that points from here at another. */
  public double angleTo(Point other) {
    return Trig.bearing(other.x - x, other.y - y);
  }
}
