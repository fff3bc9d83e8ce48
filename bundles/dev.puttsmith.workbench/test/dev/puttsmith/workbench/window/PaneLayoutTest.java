package dev.puttsmith.workbench.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.workbench.window.PaneLayout.Pane;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PaneLayoutTest {
  private static final PaneLayout STANDARD =
      new PaneLayout(
          new Pane(
              "sash",
              1,
              true,
              List.of(
                  Pane.stack("stack.a", 30, "part.plan", "part.course"),
                  Pane.stack("stack.text", 70)),
              List.of(),
              ""),
          List.of());

  @Test
  void itsTextReadsBack() {
    PaneLayout mine =
        new PaneLayout(
            TaskLayouts.PLAYING.main(),
            List.of(new PaneLayout.Detached("1 2 300 400", Pane.stack("", 5, "part.x"))));

    assertThat(STANDARD.changedBy(mine.text())).isEqualTo(mine);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "junk = = \0",
        "{",
        "{}",
        "{\"main\":{\"id\":\"stack.text\"},\"detached\":[]}",
        "{\"main\":[]}",
        "sash=1 stack.a=0 stack.text=100",
        "stack.a=-5 sash=1 stack.text=105",
        "stack.a=99999999999 sash=1 stack.text=1",
        "stack.a=50",
        "stack.a=30 sash=1 stack.text=30 stack.gone=40"
      })
  void aDamagedOneOrThatOfOtherPanesIsIgnored(String text) {
    assertThat(STANDARD.changedBy(text)).isEqualTo(STANDARD);
  }
}
