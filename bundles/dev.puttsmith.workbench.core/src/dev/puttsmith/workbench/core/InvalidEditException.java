package dev.puttsmith.workbench.core;

/** Says why what the user gave cannot be used, in words that are meant for them. */
public final class InvalidEditException extends Exception {
  private static final long serialVersionUID = 1;

  public InvalidEditException(String reason) {
    super(reason);
  }
}
