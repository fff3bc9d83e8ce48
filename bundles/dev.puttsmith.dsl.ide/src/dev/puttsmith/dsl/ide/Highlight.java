package dev.puttsmith.dsl.ide;

import dev.puttsmith.dsl.Span;

/** A stretch of one line, and how it is shown. */
public record Highlight(Span span, Style style) {
  /** The part that a token plays. */
  public enum Style {
    KEYWORD,
    NAME,
    NUMBER,
    STRING,
    COMMENT,
    BRACKET,
    /** A whole map row; editors colour each tile in it by its glyph. */
    ROW
  }
}
