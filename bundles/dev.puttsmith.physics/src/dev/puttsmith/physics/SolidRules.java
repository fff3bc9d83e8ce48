package dev.puttsmith.physics;

/**
 * What a solid does that a plain rail does not.
 *
 * @param grip the share of the ball's speed along it that a hit takes
 * @param kick the speed at which it sends the ball away; 0 for none
 * @param way a ball whose heading has anything of this passes through; null for none
 * @param barrier its number in the {@link BarrierStates}; -1 if it is always there
 */
record SolidRules(double grip, double kick, Point way, int barrier) {
  /** Null for a plain rail, which the commonest casts and bounces are then spared. */
  static SolidRules of(double grip, double kick, Point way, int barrier) {
    return grip == 0 && kick == 0 && way == null && barrier < 0
        ? null
        : new SolidRules(grip, kick, way, barrier);
  }

  boolean stops(BallState ball, double t) {
    return (way == null || way.x() * ball.dx + way.y() * ball.dy <= 0)
        && (barrier < 0 || ball.barriers.isShut(barrier, t));
  }

  /** Whether a ball cannot lie in it. */
  boolean isSolidIn(BarrierStates states) {
    return way == null && (barrier < 0 || states.isShut(barrier, Double.POSITIVE_INFINITY));
  }
}
