package dev.puttsmith.physics;

import java.util.List;

/** Adds up the fields that act on a rolling ball, and reports when it comes into one. */
final class ForceIntegrator {
  /** Looking at so many fields is a unit of {@link ShotSimulator#work}. */
  private static final int FIELDS_A_WORK = 5;

  private static final ShotEvent.Kind[] EVENTS = ShotEvent.Kind.values();

  private final ForceField[] fields;
  private double lastAsked;

  ForceIntegrator(List<ForceField> fields) {
    this.fields = fields.toArray(new ForceField[0]);
  }

  void reset(BallState ball) {
    ball.clearForce();
    ball.secondsDriven = 0;
  }

  /** Sets the force on the ball, and returns how far ahead it stays the same. */
  double applyTo(BallState ball) {
    int before = ball.pushedBy;
    ball.secondsDriven +=
        ball.isPushedBy(ShotEvent.Kind.FAN) || ball.isPushedBy(ShotEvent.Kind.PUSH)
            ? ball.t - lastAsked
            : 0;
    lastAsked = ball.t;
    ball.clearForce();
    double same = Collider.MISS;
    if (!ball.flying) {
      ball.work += fields.length / FIELDS_A_WORK;
      for (ForceField field : fields) {
        same = Math.min(same, field.applyTo(ball));
      }
    }
    for (int entered = ball.pushedBy & ~before; entered != 0; entered &= entered - 1) {
      ball.report(EVENTS[Integer.numberOfTrailingZeros(entered)]);
    }
    return same;
  }
}
