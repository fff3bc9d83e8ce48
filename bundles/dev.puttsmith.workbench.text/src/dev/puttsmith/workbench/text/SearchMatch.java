package dev.puttsmith.workbench.text;

import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.TextLine;
import java.nio.file.Path;

/** A place that a search of the project has found, with the line that holds it. */
record SearchMatch(Path file, Span span, int line, String text) {
  private static final int LONGEST = 200;

  static SearchMatch in(Snapshot file, Span span) {
    TextLine line = TextLine.at(file.text(), span.offset());
    int number = 1 + (int) file.text().chars().limit(span.offset()).filter(c -> c == '\n').count();
    return new SearchMatch(
        file.file(),
        span,
        number,
        file.text().substring(line.start(), Math.min(line.end(), line.start() + LONGEST)).strip());
  }
}
