package dev.puttsmith.workbench.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.dsl.FileEdit;
import dev.puttsmith.dsl.Replacement;
import dev.puttsmith.dsl.Span;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class TextSearchTest {
  private static final String TEXT = "P.p\n.P.";

  @Test
  void signsAreOnlyThemselves() {
    assertThat(new TextSearch(".", false).in(TEXT))
        .extracting(Span::offset)
        .containsExactly(1, 4, 6);
  }

  @Test
  void caseCountsOnlyWhenAsked() {
    assertThat(new TextSearch("p", false).in(TEXT)).hasSize(3);
    assertThat(new TextSearch("p", true).in(TEXT)).hasSize(1);
  }

  @Test
  void itGoesRoundAtBothEnds() {
    TextSearch search = new TextSearch("P", true);

    assertThat(search.next(TEXT, 1)).contains(new Span(5, 1));
    assertThat(search.next(TEXT, 6)).contains(new Span(0, 1));
    assertThat(search.previous(TEXT, 0)).contains(new Span(5, 1));
  }

  @Test
  void itCountsTheMatches() {
    assertThat(new TextSearch("p", false).tally(TEXT, new Span(2, 1))).isEqualTo("2 of 3");
    assertThat(new TextSearch("p", false).tally(TEXT, new Span(2, 0))).isEqualTo("3 found");
    assertThat(new TextSearch("x", false).tally(TEXT, new Span(2, 0))).isEqualTo("None");
  }

  @Test
  void replacingAllTakesOneReplacementALine() {
    List<Replacement> replacements = new TextSearch("p", false).replaceAll(TEXT, "$0");

    assertThat(replacements).hasSize(2);
    assertThat(new FileEdit("", Path.of(""), 0, replacements).appliedTo(TEXT))
        .isEqualTo("$0.$0\n.$0.");
  }
}
