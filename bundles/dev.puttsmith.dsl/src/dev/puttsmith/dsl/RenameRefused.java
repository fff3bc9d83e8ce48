package dev.puttsmith.dsl;

/** A name or a file cannot be renamed; the message says why. */
public final class RenameRefused extends Exception {
  private static final long serialVersionUID = 1L;

  public RenameRefused(String message) {
    super(message);
  }
}
