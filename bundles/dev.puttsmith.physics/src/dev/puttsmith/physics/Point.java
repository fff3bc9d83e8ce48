package dev.puttsmith.physics;

import java.util.List;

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

  public Point plus(double dx, double dy) {
    return new Point(x + dx, y + dy);
  }

  /** The point so far ahead along an aim, and so far to the right of it. */
  public Point towards(double angle, double ahead, double right) {
    double sine = Trig.sinDegrees(angle);
    double cosine = Trig.cosDegrees(angle);
    return plus(sine * ahead + cosine * right, sine * right - cosine * ahead);
  }

  /** The corners, clockwise on the map, of an oblong that is measured as for {@link #towards}. */
  public List<Point> oblong(double angle, double back, double front, double left, double right) {
    return List.of(
        towards(angle, front, left),
        towards(angle, front, right),
        towards(angle, back, right),
        towards(angle, back, left));
  }
}
