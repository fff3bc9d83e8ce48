package dev.puttsmith.physics;

/** Where the ball is; {@code z} is the height of its underside, so 0 on a flat green. */
public record Point3(double x, double y, double z) {
  double distanceTo(Point3 other) {
    double dx = other.x - x;
    double dy = other.y - y;
    double dz = other.z - z;
    return Math.sqrt(dx * dx + dy * dy + dz * dz);
  }

  /** The place that lies this share of the way to another. */
  Point3 towards(Point3 other, double share) {
    return new Point3(
        x + share * (other.x - x), y + share * (other.y - y), z + share * (other.z - z));
  }
}
