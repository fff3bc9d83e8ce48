package dev.puttsmith.dsl;

/** A value that a form cannot take. The message says what it takes. */
public final class ValueRefused extends Exception {
  private static final long serialVersionUID = 1;

  public ValueRefused(String message) {
    super(message);
  }
}
