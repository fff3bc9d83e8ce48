package dev.puttsmith.physics;

/** The arms of a {@link Spinner}, with values precomputed for collision tests. */
final class Rotor {
  final Spinner spinner;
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

  private final Footing footing;

  Rotor(Spinner spinner, double ballRadius, Footing footing) {
    this.spinner = spinner;
    this.footing = footing;
    x = spinner.centre().x();
    y = spinner.centre().y();
    touch = spinner.thickness() / 2 + ballRadius;
    length = Math.max(0, spinner.reach() - spinner.thickness() / 2);
    sweep = length + touch;
    rate = spinner.period() == 0 ? 0 : 2 * Math.PI / spinner.period();
    sine = Trig.sinDegrees(360.0 / spinner.arms());
    cosine = Trig.cosDegrees(360.0 / spinner.arms());
  }

  boolean sweeps(double pointX, double pointY) {
    return (pointX - x) * (pointX - x) + (pointY - y) * (pointY - y) < sweep * sweep;
  }

  boolean reaches(double pointX, double pointY, double z) {
    double height = footing == null ? z : footing.below(pointX, pointY, z);
    return height <= spinner.top() && (footing == null || footing.isOnItsLevel(height));
  }
}
