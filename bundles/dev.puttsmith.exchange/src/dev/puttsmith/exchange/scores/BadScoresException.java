package dev.puttsmith.exchange.scores;

/** A file of scores that cannot be read. The message names the file, the place and the cause. */
public final class BadScoresException extends Exception {
  private static final long serialVersionUID = 1L;

  BadScoresException(String message) {
    super(message);
  }
}
