package dev.puttsmith.game.lanes;

/** What stands on an edge of a lane. */
public enum LaneRim {
  RAIL,
  /** A wall that is not to be seen, and that no ball clears. */
  UNSEEN,
  /** Nothing: the ball rolls off. */
  OPEN
}
