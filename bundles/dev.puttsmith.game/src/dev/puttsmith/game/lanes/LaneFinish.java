package dev.puttsmith.game.lanes;

/** What a piece of a lane is built as. The ball rolls alike on all but the net. */
public enum LaneFinish {
  TURF,
  /** A bridge's planks. */
  DECK,
  /** A stepping stone. */
  STONE,
  /** Between stepping stones, and on either side of a jump. */
  RAMP,
  /** Turf under a roof. */
  TUNNEL,
  /** Hangs below a jump's gap. */
  NET
}
