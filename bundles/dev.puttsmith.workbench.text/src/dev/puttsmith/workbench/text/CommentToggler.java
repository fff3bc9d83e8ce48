package dev.puttsmith.workbench.text;

import dev.puttsmith.dsl.Replacement;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.TextLine;
import java.util.List;

/** Comments lines out, and brings them back exactly as they were. */
final class CommentToggler {
  private static final String MARK = "//";

  private CommentToggler() {}

  static List<Replacement> toggle(String text, Span selection) {
    List<TextLine> lines =
        TextLine.touchedBy(text, selection).stream()
            .filter(line -> line.afterIndent() < line.end())
            .toList();
    if (lines.stream().allMatch(line -> text.startsWith(MARK, line.afterIndent()))) {
      return lines.stream().map(line -> unmark(text, line.afterIndent())).toList();
    }
    int least = lines.stream().mapToInt(line -> line.indent().length()).min().orElseThrow();
    return lines.stream()
        .map(line -> new Replacement(new Span(line.start() + least, 0), MARK + " "))
        .toList();
  }

  private static Replacement unmark(String text, int mark) {
    return new Replacement(
        new Span(mark, MARK.length() + (text.startsWith(MARK + " ", mark) ? 1 : 0)), "");
  }
}
