package dev.puttsmith.dsl.ide.assist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.dsl.FileEdit;
import dev.puttsmith.dsl.Project;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.ide.EditorAssistant;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EditorTokenScannerTest {
  private EditorAssistant assistant;

  @BeforeEach
  void open(@TempDir Path folder) {
    assistant = EditorAssistant.of(Project.at(folder));
  }

  @Test
  void wordsAreStyledByThePartTheyPlay() {
    String text =
        "hole map \"{\" { // c\n tile 5 cm allow par-off map {\n .S# ~ // c\n }}physics F { stimp 9 }";

    assertThat(
            assistant.highlights(text).stream()
                .map(each -> cut(text, each.span()) + "=" + each.style()))
        .containsExactly(
            "hole=KEYWORD",
            "map=NAME",
            "\"{\"=STRING",
            "{=BRACKET",
            "// c=COMMENT",
            "tile=KEYWORD",
            "5=NUMBER",
            "cm=NUMBER",
            "allow=KEYWORD",
            "par=NAME",
            "off=NAME",
            "map=KEYWORD",
            "{=BRACKET",
            ".S# ~=ROW",
            "// c=COMMENT",
            "}=BRACKET",
            "}=BRACKET",
            "physics=KEYWORD",
            "F=NAME",
            "{=BRACKET",
            "stimp=KEYWORD",
            "9=NUMBER",
            "}=BRACKET");
  }

  @Test
  void blocksAndCommentsOfSeveralLinesFold() {
    String text =
        "// a\n// b\n\n// c\nhole A { // d\n  solution { }\n  map {\n    H\n  }\n}\n/* e\n*/";

    assertThat(assistant.folds(text).stream().map(fold -> cut(text, fold)))
        .containsExactly(
            "// a\n// b",
            "{ // d\n  solution { }\n  map {\n    H\n  }\n}",
            "{\n    H\n  }",
            "/* e\n*/");
  }

  @Test
  void linesAreCommentedOutAndComeBackAsTheyWere() {
    String text = "  par 2\r\n\r\n    // why\r\nlast";

    String out = toggled(text, text.indexOf("last"));

    assertThat(out).isEqualTo("  // par 2\r\n\r\n  //   // why\r\nlast");
    assertThat(toggled(out, out.indexOf("last"))).isEqualTo(text);
  }

  private String toggled(String text, int end) {
    return new FileEdit("", Path.of(""), 0, assistant.toggleComment(text, new Span(3, end - 3)))
        .appliedTo(text);
  }

  private static String cut(String text, Span span) {
    return text.substring(span.offset(), span.end());
  }
}
