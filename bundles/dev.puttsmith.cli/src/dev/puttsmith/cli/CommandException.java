package dev.puttsmith.cli;

import dev.puttsmith.exchange.IoMessages;
import java.io.IOException;

/** Ends a command with a message for the user. */
final class CommandException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final ExitStatus status;

  private CommandException(ExitStatus status, String message) {
    super(message);
    this.status = status;
  }

  static CommandException usageError(String message) {
    return new CommandException(ExitStatus.WRONG_CALL, message);
  }

  static CommandException badInput(String message) {
    return new CommandException(ExitStatus.INPUT_HAS_ERRORS, message);
  }

  /** As in "Cannot read a.golf: Permission denied". */
  static CommandException cannot(String verb, Object file, IOException failure) {
    return usageError("Cannot " + verb + " " + file + ": " + IoMessages.reason(failure));
  }

  ExitStatus status() {
    return status;
  }
}
