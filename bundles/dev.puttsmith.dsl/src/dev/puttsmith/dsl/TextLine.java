package dev.puttsmith.dsl;

import dev.puttsmith.dsl.syntax.LineIndex;
import java.util.ArrayList;
import java.util.List;

/**
 * One line of a text, whichever line ends that has.
 *
 * @param end before its line end
 * @param next where the next line starts; the end of the text when there is none
 */
public record TextLine(int start, int end, int next, String indent) {
  public static TextLine at(String text, int offset) {
    return new TextLine(
        LineIndex.start(text, offset),
        LineIndex.end(text, offset),
        LineIndex.next(text, offset),
        LineIndex.indent(text, offset));
  }

  /** The lines of a selection, without the last if the selection ends where that starts. */
  public static List<TextLine> touchedBy(String text, Span selection) {
    List<TextLine> lines = new ArrayList<>();
    int offset = selection.offset();
    do {
      lines.add(at(text, offset));
      offset = lines.get(lines.size() - 1).next();
    } while (offset < selection.end());
    return lines;
  }

  public Span span() {
    return Span.between(start, end);
  }

  /** Where its first word starts. */
  public int afterIndent() {
    return start + indent.length();
  }
}
