package dev.puttsmith.physics;

/** What pushes or pulls a rolling ball from afar. */
interface ForceField {
  /**
   * A ball feels this many seconds of wind and pushing ground in one shot, and then none. Those
   * that lead round in a circle would otherwise keep it going for ever.
   */
  double MOST_SECONDS = 8;

  /**
   * Tells the ball, by {@link BallState#push}, what acts on it where it is.
   *
   * @return how far ahead that may be taken to stay the same
   */
  double applyTo(BallState ball);
}
