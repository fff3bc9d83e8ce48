package dev.puttsmith.mesh;

import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;

/** A place or a direction in a model. */
public record Vector3(double x, double y, double z) {
  public static final Vector3 ZERO = new Vector3(0, 0, 0);
  public static final Vector3 RIGHT = new Vector3(1, 0, 0);
  public static final Vector3 UP = new Vector3(0, 1, 0);

  /** Down the map, towards a player who stands below it. */
  public static final Vector3 NEAR = new Vector3(0, 0, 1);

  public static Vector3 of(Point place, double height) {
    return new Vector3(place.x(), height, place.y());
  }

  public static Vector3 of(Point3 place) {
    return new Vector3(place.x(), place.z(), place.y());
  }

  public Point onMap() {
    return new Point(x, z);
  }

  public Vector3 plus(Vector3 other) {
    return new Vector3(x + other.x, y + other.y, z + other.z);
  }

  public Vector3 minus(Vector3 other) {
    return new Vector3(x - other.x, y - other.y, z - other.z);
  }

  public Vector3 times(double factor) {
    return new Vector3(x * factor, y * factor, z * factor);
  }

  public Vector3 raised(double height) {
    return new Vector3(x, y + height, z);
  }

  /** The place that is this share of the way to another. */
  public Vector3 towards(Vector3 other, double share) {
    return plus(other.minus(this).times(share));
  }

  public double dot(Vector3 other) {
    return x * other.x + y * other.y + z * other.z;
  }

  public Vector3 cross(Vector3 other) {
    return new Vector3(
        y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
  }

  public double length() {
    return Math.sqrt(dot(this));
  }

  public Vector3 unit() {
    return times(1 / length());
  }
}
