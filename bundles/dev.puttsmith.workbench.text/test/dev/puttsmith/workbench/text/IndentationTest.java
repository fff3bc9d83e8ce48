package dev.puttsmith.workbench.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.dsl.FileEdit;
import dev.puttsmith.dsl.Replacement;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.workbench.text.Indentation.Typed;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

/** A bar marks the caret, before and after. */
class IndentationTest {
  @Test
  void aNewLineKeepsTheIndentation() {
    assertThat(enter("  par 2|", false)).isEqualTo("  par 2\r\n  |");
  }

  @Test
  void aNewLineAfterABraceOpensTheBlock() {
    assertThat(enter("  map {|\r\n  }", false)).isEqualTo("  map {\r\n    |\r\n  }");
  }

  @Test
  void aBlockThatLacksItsBraceIsClosed() {
    assertThat(enter("  map {|", true)).isEqualTo("  map {\r\n    |\r\n  }");
  }

  @Test
  void aBraceAfterTheCaretGoesToALineOfItsOwn() {
    assertThat(enter("  map {| }", false)).isEqualTo("  map {\r\n    |\r\n  }");
  }

  @Test
  void aNewLineWithinTheIndentationLeavesTheLineAsDeepAsItWas() {
    assertThat(enter("  |  ...", false)).isEqualTo("  \r\n  |  ...");
  }

  @Test
  void aClosingBraceGoesUnderTheLineThatOpenedIt() {
    String marked = "  map {\n    .\n    |";

    assertThat(
            after(marked, Indentation.closingBrace(text(marked), caret(marked), OptionalInt.of(6))))
        .isEqualTo("  map {\n    .\n  }|");
  }

  @Test
  void bareRowsLineUpAndTakeTheFilesLineEnds() {
    String marked = "    |";

    assertThat(after(marked, Indentation.paste(text(marked), caret(marked), ".H.\n.S.", "\r\n")))
        .isEqualTo("    .H.\r\n    .S.|");
    assertThat(
            after(marked, Indentation.paste(text(marked), caret(marked), "par 2\r\n  map {", "\n")))
        .isEqualTo("    par 2\n  map {|");
  }

  @Test
  void aBlockShiftsWithoutItsEmptyLinesOrTheLineAfterIt() {
    String text = "a\n\n b\n\tc\nd";
    Span block = new Span(0, text.indexOf('d'));

    assertThat(applied(text, Indentation.shift(text, block, true)))
        .isEqualTo("  a\n\n   b\n  \tc\nd");
    assertThat(applied(text, Indentation.shift(text, block, false))).isEqualTo("a\n\nb\nc\nd");
  }

  private static String enter(String marked, boolean unclosed) {
    return after(marked, Indentation.newLine(text(marked), caret(marked), "\r\n", () -> unclosed));
  }

  private static String after(String marked, Typed typed) {
    return new StringBuilder(applied(text(marked), List.of(typed.replacement())))
        .insert(typed.replacement().span().offset() + typed.caret(), '|')
        .toString();
  }

  private static String applied(String text, List<Replacement> replacements) {
    return new FileEdit("", Path.of(""), 0, replacements).appliedTo(text);
  }

  private static String text(String marked) {
    return marked.replace("|", "");
  }

  private static Span caret(String marked) {
    return new Span(marked.indexOf('|'), 0);
  }
}
