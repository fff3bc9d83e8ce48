package dev.puttsmith.mesh;

import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;

/** A place or a direction in a model. */
public record Vector(double x, double y, double z) {
  public static final Vector ZERO = new Vector(0, 0, 0);
  public static final Vector RIGHT = new Vector(1, 0, 0);
  public static final Vector UP = new Vector(0, 1, 0);

  /** Down the map, towards a player who stands below it. */
  public static final Vector NEAR = new Vector(0, 0, 1);

  public static Vector of(Point place, double height) {
    return new Vector(place.x(), height, place.y());
  }

  public static Vector of(Point3 place) {
    return new Vector(place.x(), place.z(), place.y());
  }

  public Point onMap() {
    return new Point(x, z);
  }

  public Vector plus(Vector other) {
    return new Vector(x + other.x, y + other.y, z + other.z);
  }

  public Vector minus(Vector other) {
    return new Vector(x - other.x, y - other.y, z - other.z);
  }

  public Vector times(double factor) {
    return new Vector(x * factor, y * factor, z * factor);
  }

  public Vector raised(double height) {
    return new Vector(x, y + height, z);
  }

  /** The place that is this share of the way to another. */
  public Vector towards(Vector other, double share) {
    return plus(other.minus(this).times(share));
  }

  public double dot(Vector other) {
    return x * other.x + y * other.y + z * other.z;
  }

  public Vector cross(Vector other) {
    return new Vector(
        y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
  }

  public double length() {
    return Math.sqrt(dot(this));
  }

  public Vector unit() {
    return times(1 / length());
  }
}
