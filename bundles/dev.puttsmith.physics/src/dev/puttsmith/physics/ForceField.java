package dev.puttsmith.physics;

/** What pushes or pulls a rolling ball from afar. */
interface ForceField {
  /**
   * Tells the ball, by {@link BallState#push}, what acts on it where it is.
   *
   * @return how far ahead that may be taken to stay the same
   */
  double applyTo(BallState ball);
}
