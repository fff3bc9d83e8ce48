package dev.puttsmith.game.pieces;

import dev.puttsmith.game.Direction;
import java.util.Locale;

/** Where a piece stands in a generated hole. Files and exports name each in lower case. */
public enum PieceRole {
  /** In the bottom row, with the tee. */
  START,
  /** On the way. */
  GREEN,
  /** In the top row, with the cup. */
  FINISH;

  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Nothing lies below a start or above a finish. */
  boolean hasNeighbour(Direction side) {
    return !(this == START && side == Direction.DOWN || this == FINISH && side == Direction.UP);
  }
}
