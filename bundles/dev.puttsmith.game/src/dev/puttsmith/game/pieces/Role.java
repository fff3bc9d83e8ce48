package dev.puttsmith.game.pieces;

/** Where a piece stands in a generated hole. Files and exports name each in lower case. */
public enum Role {
  /** In the bottom row, with the tee. */
  START,
  /** On the way. */
  GREEN,
  /** In the top row, with the cup. */
  FINISH
}
