package dev.puttsmith.cli;

import dev.puttsmith.exchange.Trouble;
import java.io.IOException;

/** Ends a command with a message for the user. */
final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final Status status;

  private Refusal(Status status, String message) {
    super(message);
    this.status = status;
  }

  static Refusal wrongCall(String message) {
    return new Refusal(Status.WRONG_CALL, message);
  }

  static Refusal badInput(String message) {
    return new Refusal(Status.INPUT_HAS_ERRORS, message);
  }

  /** As in "Cannot read a.golf: Permission denied". */
  static Refusal cannot(String verb, Object file, IOException failure) {
    return wrongCall("Cannot " + verb + " " + file + ": " + Trouble.reason(failure));
  }

  Status status() {
    return status;
  }
}
