package dev.puttsmith.workbench.outline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.dsl.OutlineNode;
import dev.puttsmith.workbench.session.Bench;
import dev.puttsmith.workbench.session.OnBench;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutlineTest extends OnBench {
  @ParameterizedTest
  @CsvSource({"First, HOLE", "..H.., MAP", "amplitude, DEVICE", "Between,"})
  void theCaretIsOnTheInnermostLine(String words, OutlineNode.Kind kind) {
    Outline outline = outline();

    assertThat(outline.around(Bench.HOLES.indexOf(words)).map(line -> outline.nodeAt(line).kind()))
        .isEqualTo(Optional.ofNullable(kind));
  }

  @Test
  void itNeedsRedrawingOnlyWhenItsWordsChange() {
    Outline before = outline();
    Bench.type(bench.holes(), 0, "\n");
    assertThat(outline().readsLike(before)).isTrue();

    Bench.replace(bench.holes(), "First", "Other");
    assertThat(outline().readsLike(before)).isFalse();
  }

  private Outline outline() {
    return new Outline(bench.read(bench.holes()).outline());
  }
}
