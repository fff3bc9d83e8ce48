package dev.puttsmith.workbench.outline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.dsl.OutlineNode;
import dev.puttsmith.workbench.core.HeadlessWorkbench;
import dev.puttsmith.workbench.core.WorkbenchTestBase;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutlineTreeTest extends WorkbenchTestBase {
  @ParameterizedTest
  @CsvSource({"First, HOLE", "..H.., MAP", "amplitude, DEVICE", "Between,"})
  void theCaretIsOnTheInnermostLine(String words, OutlineNode.Kind kind) {
    OutlineTree outline = outline();

    assertThat(
            outline
                .around(HeadlessWorkbench.HOLES.indexOf(words))
                .map(line -> outline.nodeAt(line).kind()))
        .isEqualTo(Optional.ofNullable(kind));
  }

  @Test
  void itNeedsRedrawingOnlyWhenItsWordsChange() {
    OutlineTree before = outline();
    HeadlessWorkbench.type(bench.holes(), 0, "\n");
    assertThat(outline().looksLike(before)).isTrue();

    HeadlessWorkbench.replace(bench.holes(), "First", "Other");
    assertThat(outline().looksLike(before)).isFalse();
  }

  private OutlineTree outline() {
    return new OutlineTree(bench.read(bench.holes()).outline());
  }
}
