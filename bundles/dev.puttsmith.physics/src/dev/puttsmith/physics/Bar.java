package dev.puttsmith.physics;

/** A {@link Slider} prepared for collision tests, in its own frame: {@code along} its axis and {@code across} it. */
final class Bar {
  final double x;
  final double y;
  final double axisX;
  final double axisY;
  final double halfLength;
  final double halfThickness;
  final double top;
  final double topSpeed;

  /**
   * False for where a windmill's blades pass: no ball rests there, but its door does the hitting.
   */
  final boolean solid;

  /** Half the length and half the width of the box in which it can touch the ball's centre. */
  final double sweepAlong;

  final double sweepAcross;

  private final double amplitude;
  private final double speed;
  private final double phase;
  private final Footing footing;

  Bar(Slider slider, double ballRadius, boolean solid, double foot, Footing footing) {
    this.footing = footing;
    this.solid = solid;
    Point centre = slider.moves() ? slider.centre() : slider.centreAt(0);
    x = centre.x();
    y = centre.y();
    axisX = slider.axis().x();
    axisY = slider.axis().y();
    halfLength = slider.length() / 2;
    halfThickness = slider.thickness() / 2;
    top = foot + slider.top();
    amplitude = slider.moves() ? slider.amplitude() : 0;
    speed = slider.speed();
    phase = slider.phase();
    topSpeed = Math.abs(amplitude * speed);
    sweepAlong = halfLength + Math.abs(amplitude) + ballRadius;
    sweepAcross = halfThickness + ballRadius;
  }

  double along(double dx, double dy) {
    return dx * axisX + dy * axisY;
  }

  double across(double dx, double dy) {
    return dy * axisX - dx * axisY;
  }

  double offsetAt(double time) {
    return amplitude * Trig.sin(speed * time + phase);
  }

  double velocityAt(double time) {
    return amplitude * speed * Trig.cos(speed * time + phase);
  }

  boolean actsOn(Patch patch, double pointX, double pointY) {
    return Footing.actsOn(footing, patch, pointX, pointY);
  }

  boolean sweeps(double pointX, double pointY) {
    return Math.abs(across(pointX - x, pointY - y)) < sweepAcross
        && Math.abs(along(pointX - x, pointY - y)) < sweepAlong;
  }
}
