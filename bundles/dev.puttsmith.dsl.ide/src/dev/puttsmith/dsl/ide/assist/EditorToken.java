package dev.puttsmith.dsl.ide.assist;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.ide.Highlight.Style;

/**
 * A token that is not white space, with its role at its position.
 *
 * @param block the innermost one around it; a block's opening brace is inside, its closing one not
 */
record EditorToken(Span span, String text, Style style, Block block) {
  /** What stands between a pair of braces, known by its keyword and the offset of the first. */
  record Block(String keyword, int opening) {
    static final Block FILE = new Block("", -1);
  }

  boolean isKeyword(String keyword) {
    return style == Style.KEYWORD && text.equalsIgnoreCase(keyword);
  }
}
