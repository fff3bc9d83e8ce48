package dev.puttsmith.physics;

/**
 * What a solid does that a plain rail does not.
 *
 * @param grip the share of the ball's speed along it that a firm hit takes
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

  /**
   * The share of its speed along the face that a ball loses. A glancing one loses in proportion to
   * how far it is turned, as by Coulomb's law, so a bend costs the same however many chords it has.
   *
   * @param turn the change in its speed across the face, as a share of its speed; above 0
   */
  double shareTaken(double turn) {
    return grip * Math.min(1, turn / (1 - grip));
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
