package dev.puttsmith.workbench.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PaneLayoutTest {
  private static final PaneLayout STANDARD =
      new PaneLayout(Map.of("stack.a", 30, "stack.b", 70), Set.of("part.plan"));

  @Test
  void itsTextReadsBack() {
    PaneLayout mine = new PaneLayout(Map.of("stack.a", 55, "stack.b", 45), Set.of("part.course"));

    assertThat(STANDARD.changedBy(mine.text())).isEqualTo(mine);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "junk = = \0",
        "stack.a=0 stack.b=100",
        "stack.a=-5 stack.b=105",
        "stack.a=99999999999 stack.b=1",
        "stack.a=50",
        "stack.a=30 stack.b=30 stack.gone=40"
      })
  void aDamagedOneOrThatOfOtherPanesIsIgnored(String text) {
    assertThat(STANDARD.changedBy(text)).isEqualTo(STANDARD);
  }
}
