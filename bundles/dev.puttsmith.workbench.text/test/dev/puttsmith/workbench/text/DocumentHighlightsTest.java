package dev.puttsmith.workbench.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.ide.Highlight;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.Document;
import org.eclipse.jface.text.IDocument;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DocumentHighlightsTest {
  private static final String HOLE = "hole A {\n  map {\n    S.\n    .H\n  }\n  par 2 // ok\n}\n";

  private final IDocument document = new Document(HOLE);
  private final DocumentHighlights highlights = new DocumentHighlights(document);

  @Test
  void paintingARowLexesNoOtherLine() throws BadLocationException {
    List<List<Highlight>> before = allOf(highlights);

    document.replace(HOLE.indexOf("S."), 2, "S~~");

    assertThat(highlights.hasSpilledUpTo(7)).isFalse();
    assertThat(highlights.ofLine(2))
        .containsExactly(new Highlight(new Span(4, 3), Highlight.Style.ROW));
    for (int line : new int[] {0, 1, 3, 4, 5, 6}) {
      assertThat(highlights.ofLine(line)).isSameAs(before.get(line));
    }
  }

  @Test
  void aCommentThatIsOpenedSpillsIntoTheLinesBelow() throws BadLocationException {
    allOf(highlights);

    document.replace(0, 0, "/*");

    assertThat(highlights.hasSpilledUpTo(3)).isTrue();
    assertThat(highlights.hasSpilledUpTo(3)).isFalse();
    assertThat(highlights.ofLine(5)).map(Highlight::style).containsExactly(Highlight.Style.COMMENT);
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r"})
  void afterAnyEditsTheyAreThoseOfTheTextLexedAfresh(String end) throws BadLocationException {
    List<String> bits = List.of("", "\n", "/*", "*/", "}", " map {", "\"", "hole ", HOLE);
    Random random = new Random(4);
    document.set(HOLE.replace("\n", end));

    for (int edit = 0; edit < 300; edit++) {
      int from = caretNear(random.nextInt(document.getLength() + 1));
      int to = caretNear(Math.min(from + random.nextInt(12), document.getLength()));
      document.replace(from, to - from, bits.get(random.nextInt(bits.size())).replace("\n", end));
      highlights.ofLine(random.nextInt(document.getNumberOfLines()));

      if (edit % 5 == 0) {
        DocumentHighlights fresh = new DocumentHighlights(document);
        assertThat(allOf(highlights)).as(document.get()).isEqualTo(allOf(fresh));
        fresh.dispose();
      }
    }
  }

  @Test
  void bracketsPairAcrossThoseInAStringOrAComment() {
    document.set("{ \"}\" {\n} // }\n}");

    assertThat(highlights.partnerOf(0)).hasValue(15);
    assertThat(highlights.partnerOf(8)).hasValue(6);
    assertThat(highlights.partnerOf(3)).isEmpty();
    assertThat(highlights.openBraceBefore(15)).hasValue(0);
    assertThat(highlights.lacksClosingBrace()).isFalse();
    document.set("{ { }");
    assertThat(highlights.lacksClosingBrace()).isTrue();
  }

  private List<List<Highlight>> allOf(DocumentHighlights lexed) {
    return IntStream.range(0, document.getNumberOfLines()).mapToObj(lexed::ofLine).toList();
  }

  /** No caret stands inside a line end, and no edit begins or ends there. */
  private int caretNear(int offset) {
    return document.get().startsWith("\r\n", offset - 1) ? offset + 1 : offset;
  }
}
