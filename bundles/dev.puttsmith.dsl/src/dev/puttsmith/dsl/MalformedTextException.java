package dev.puttsmith.dsl;

import dev.puttsmith.dsl.syntax.LineIndex;
import java.io.IOException;

/** Bytes that are not text in the encoding that they were read in. The message names the line. */
public final class MalformedTextException extends IOException {
  private static final long serialVersionUID = 1L;

  private final String legible;
  private final int offset;

  MalformedTextException(String text, int offset, String complaint) {
    super("Line " + new LineIndex(text).line(offset) + " " + complaint);
    legible = text.replace("\0", "");
    this.offset = offset;
  }

  /** What can be made out, with U+FFFD for the rest. It may be shown, but never parsed or saved. */
  public String readableText() {
    return legible;
  }

  /** The first place in {@link #legible} that is wrong. */
  public Span span() {
    return Span.between(offset, Math.min(offset + 1, legible.length()));
  }
}
