package dev.puttsmith.dsl.ide.server;

import dev.puttsmith.dsl.FileEdit;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.TextLine;
import dev.puttsmith.dsl.syntax.LineIndex;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.xtext.ide.server.Document;

/** Xtext's own document knows only LF, and walks the whole text for each position. */
final class LspDocument extends Document {
  private final String text;
  private final int[] lineStarts;

  LspDocument(String text) {
    super(0, text);
    this.text = text;
    IntStream.Builder starts = IntStream.builder().add(0);
    for (int start = 0; LineIndex.end(text, start) < text.length(); ) {
      start = TextLine.at(text, start).next();
      starts.add(start);
    }
    lineStarts = starts.build().toArray();
  }

  /** A position past the end of its line, or of the text, stands for that end. */
  @Override
  public int getOffSet(Position position) {
    if (position.getLine() >= lineStarts.length) {
      return text.length();
    }
    int start = lineStarts[Math.max(0, position.getLine())];
    return start
        + Math.min(Math.max(0, position.getCharacter()), LineIndex.end(text, start) - start);
  }

  @Override
  public Position getPosition(int offset) {
    int found = Arrays.binarySearch(lineStarts, offset);
    int line = found >= 0 ? found : -found - 2;
    return new Position(line, offset - lineStarts[line]);
  }

  Range rangeOf(Span span) {
    return new Range(getPosition(span.offset()), getPosition(span.end()));
  }

  List<TextEdit> editsOf(FileEdit edit) {
    return edit.replacements().stream()
        .map(replacement -> new TextEdit(rangeOf(replacement.span()), replacement.text()))
        .toList();
  }
}
