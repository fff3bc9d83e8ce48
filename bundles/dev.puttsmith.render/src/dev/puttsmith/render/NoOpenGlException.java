package dev.puttsmith.render;

/** This machine cannot draw the preview; the message says why. */
public final class NoOpenGlException extends RuntimeException {
  private static final long serialVersionUID = 1;

  NoOpenGlException(String reason) {
    super(reason);
  }

  NoOpenGlException(String reason, Throwable cause) {
    super(reason, cause);
  }
}
