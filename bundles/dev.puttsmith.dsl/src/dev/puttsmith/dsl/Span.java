package dev.puttsmith.dsl;

/** A stretch of text, in chars. */
public record Span(int offset, int length) {
  public static Span between(int start, int end) {
    return new Span(start, end - start);
  }

  public int end() {
    return offset + length;
  }

  /** Whether a caret at this offset is in the span or at either end of it. */
  public boolean touches(int caret) {
    return caret >= offset && caret <= end();
  }

  /** This stretch of the text. */
  public String of(String text) {
    return text.substring(offset, end());
  }

  public Span movedBy(int distance) {
    return new Span(offset + distance, length);
  }
}
