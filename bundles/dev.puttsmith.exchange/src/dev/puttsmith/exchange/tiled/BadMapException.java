package dev.puttsmith.exchange.tiled;

/** A file that cannot be imported. The message names the place and the cause. */
public final class BadMapException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  BadMapException(String message) {
    super(message);
  }
}
