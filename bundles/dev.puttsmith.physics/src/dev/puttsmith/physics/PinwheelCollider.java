package dev.puttsmith.physics;

/** The arms of a {@link PinwheelFixture}, with values precomputed for collision tests. */
final class PinwheelCollider {
  final PinwheelFixture pinwheelFixture;
  final double x;
  final double y;

  /** An arm touches the ball's centre within this of a line of this length. */
  final double touch;

  final double length;

  /** The radius within which it can touch the ball's centre. */
  final double sweep;

  /** Radians a second, clockwise. */
  final double rate;

  /** Of the angle from one arm to the next. */
  final double sine;

  final double cosine;

  private final ColliderBase colliderBase;

  PinwheelCollider(PinwheelFixture pinwheelFixture, double ballRadius, ColliderBase colliderBase) {
    this.pinwheelFixture = pinwheelFixture;
    this.colliderBase = colliderBase;
    x = pinwheelFixture.centre().x();
    y = pinwheelFixture.centre().y();
    touch = pinwheelFixture.thickness() / 2 + ballRadius;
    length = Math.max(0, pinwheelFixture.reach() - pinwheelFixture.thickness() / 2);
    sweep = length + touch;
    rate = pinwheelFixture.period() == 0 ? 0 : 2 * Math.PI / pinwheelFixture.period();
    sine = Trig.sinDegrees(360.0 / pinwheelFixture.arms());
    cosine = Trig.cosDegrees(360.0 / pinwheelFixture.arms());
  }

  boolean sweeps(double pointX, double pointY) {
    return (pointX - x) * (pointX - x) + (pointY - y) * (pointY - y) < sweep * sweep;
  }

  boolean reaches(double pointX, double pointY, double z) {
    double height = colliderBase == null ? z : colliderBase.below(pointX, pointY, z);
    return height <= pinwheelFixture.top()
        && (colliderBase == null || colliderBase.isOnItsLevel(height));
  }
}
