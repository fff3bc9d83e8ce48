package dev.puttsmith.game.data;

/** Data that is damaged, or of a newer format. The message names the place and the cause. */
public final class BadDataException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  BadDataException(String message) {
    super(message);
  }
}
