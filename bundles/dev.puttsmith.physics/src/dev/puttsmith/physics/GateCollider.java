package dev.puttsmith.physics;

/**
 * A {@link GateFixture} prepared for collision tests, in its own frame: {@code along} its axis and
 * {@code across} it.
 */
final class GateCollider {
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
  private final ColliderBase colliderBase;

  GateCollider(
      GateFixture gateFixture,
      double ballRadius,
      boolean solid,
      double foot,
      ColliderBase colliderBase) {
    this.colliderBase = colliderBase;
    this.solid = solid;
    Point centre = gateFixture.moves() ? gateFixture.centre() : gateFixture.centreAt(0);
    x = centre.x();
    y = centre.y();
    axisX = gateFixture.axis().x();
    axisY = gateFixture.axis().y();
    halfLength = gateFixture.length() / 2;
    halfThickness = gateFixture.thickness() / 2;
    top = foot + gateFixture.top();
    amplitude = gateFixture.moves() ? gateFixture.amplitude() : 0;
    speed = gateFixture.speed();
    phase = gateFixture.phase();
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

  boolean actsOn(GroundPatch patch, double pointX, double pointY) {
    return ColliderBase.actsOn(colliderBase, patch, pointX, pointY);
  }

  boolean sweeps(double pointX, double pointY) {
    return Math.abs(across(pointX - x, pointY - y)) < sweepAcross
        && Math.abs(along(pointX - x, pointY - y)) < sweepAlong;
  }
}
