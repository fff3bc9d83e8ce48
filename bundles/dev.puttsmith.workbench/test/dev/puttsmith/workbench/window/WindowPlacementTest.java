package dev.puttsmith.workbench.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.eclipse.swt.graphics.Rectangle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WindowPlacementTest {
  private static final Rectangle LAPTOP = new Rectangle(0, 0, 1366, 768);
  private static final Rectangle LEFT = new Rectangle(-3840, 0, 3840, 2160);

  @Test
  void theFirstWindowFillsASmallScreenAndSitsInALargeOne() {
    assertThat(WindowPlacement.first(LAPTOP).maximised()).isTrue();
    assertThat(WindowPlacement.first(LEFT))
        .isEqualTo(new WindowPlacement(new Rectangle(-2880, 480, 1920, 1200), false));
  }

  @Test
  void itsTextReadsBackWhileItsScreenIsThere() {
    WindowPlacement placement = new WindowPlacement(new Rectangle(-2000, 40, 1500, 900), true);

    assertThat(WindowPlacement.parse(placement.text(), List.of(LAPTOP, LEFT))).contains(placement);
    assertThat(WindowPlacement.parse(placement.text(), List.of(LAPTOP))).isEmpty();
  }

  @Test
  void aWindowTooLargeForItsScreenIsFitted() {
    assertThat(WindowPlacement.parse("100,50 1600x900", List.of(LAPTOP)))
        .contains(new WindowPlacement(LAPTOP, false));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "0,0 1x1", "0,0 99999999999x700", "big"})
  void junkIsIgnored(String text) {
    assertThat(WindowPlacement.parse(text, List.of(LAPTOP))).isEmpty();
  }
}
