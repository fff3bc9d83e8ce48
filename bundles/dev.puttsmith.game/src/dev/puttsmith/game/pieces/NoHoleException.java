package dev.puttsmith.game.pieces;

import dev.puttsmith.game.Direction;
import java.util.Optional;

/** The pieces cannot make a hole. The message says what they lack. */
public final class NoHoleException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** A side of a piece that nothing can follow. */
  public record DeadEnd(OrientedPiece oriented, Direction side) {}

  private final transient DeadEnd deadEnd;

  NoHoleException(String message) {
    this(message, null);
  }

  NoHoleException(String message, DeadEnd deadEnd) {
    super(message);
    this.deadEnd = deadEnd;
  }

  /** Empty when it is not a partner that is lacking, but any start, say. */
  public Optional<DeadEnd> deadEnd() {
    return Optional.ofNullable(deadEnd);
  }
}
