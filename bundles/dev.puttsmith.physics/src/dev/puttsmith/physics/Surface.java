package dev.puttsmith.physics;

/** What a facet is made of. */
public enum Surface {
  GREEN,
  SAND,
  RAMP,
  WATER,
  /** The top of a wall block: the ball cannot roll onto it, and is out if it lands there. */
  BLOCK,
  /** Returns a ball that falls into it to where the shot began, without penalty. */
  NET;

  /** Whether a ball can lie here and be played. */
  public boolean playable() {
    return this != WATER && this != BLOCK && this != NET;
  }
}
