package dev.puttsmith.solver;

/** A step of a check needed more work than it was allowed. Its results are dropped. */
final class OutOfWorkException extends RuntimeException {
  private static final long serialVersionUID = 1;

  OutOfWorkException() {
    super(null, null, false, false);
  }
}
