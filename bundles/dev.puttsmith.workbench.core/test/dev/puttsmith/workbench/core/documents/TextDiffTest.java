package dev.puttsmith.workbench.core.documents;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.dsl.FileEdit;
import dev.puttsmith.dsl.Replacement;
import dev.puttsmith.dsl.Span;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class TextDiffTest {
  @Property(seed = "4", tries = 500)
  void leadsToTheOtherTextAndKeepsLineEndsWhole(
      @ForAll @Chars({'a', '\r', '\n'}) @StringLength(max = 6) String before,
      @ForAll @Chars({'a', '\r', '\n'}) @StringLength(max = 6) String after) {
    Replacement change = TextDiff.between(before, after);

    assertThat(new FileEdit("", Path.of(""), 0, List.of(change)).appliedTo(before))
        .isEqualTo(after);
    assertThat(before.startsWith("\r\n", change.span().offset() - 1)).isFalse();
    assertThat(before.startsWith("\r\n", change.span().end() - 1)).isFalse();
  }

  @Test
  void leavesTheCommonEndsAlone() {
    assertThat(TextDiff.between("..H..", "..~..")).isEqualTo(new Replacement(new Span(2, 1), "~"));
  }
}
