package dev.puttsmith.mesh;

import dev.puttsmith.physics.Trig;

/** A unit quaternion. */
public record Rotation(Vector3 axial, double scalar) {
  public static final Rotation NONE = new Rotation(Vector3.ZERO, 1);

  /** Counter-clockwise, seen from the tip of a unit vector. */
  public static Rotation about(Vector3 axis, double radians) {
    return new Rotation(axis.times(Trig.sin(radians / 2)), Trig.cos(radians / 2));
  }

  /** Degrees clockwise on the map. */
  public static Rotation heading(double degrees) {
    return about(Vector3.UP, -Math.toRadians(degrees));
  }

  /** This rotation, and after it another. */
  public Rotation then(Rotation next) {
    return new Rotation(
        axial.times(next.scalar).plus(next.axial.times(scalar)).plus(next.axial.cross(axial)),
        scalar * next.scalar - axial.dot(next.axial));
  }

  public Vector3 apply(Vector3 vector) {
    Vector3 twice = axial.cross(vector).times(2);
    return vector.plus(twice.times(scalar)).plus(axial.cross(twice));
  }
}
