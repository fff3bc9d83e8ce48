package dev.puttsmith.workbench.look;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.workbench.widgets.UiTheme.Role;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UiPaletteTest {
  private static final double READABLE = 4.5;

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void everyInkReadsOnPaperAndOnPanels(boolean dark) {
    for (Role ink :
        List.of(
            Role.INK,
            Role.FAINT_INK,
            Role.ACCENT,
            Role.ERROR,
            Role.WARNING,
            Role.INFO,
            Role.GOOD)) {
      for (Role ground : List.of(Role.PAPER, Role.PANEL)) {
        double one = luminance(UiPalette.rgb(ink, dark)) + 0.05;
        double other = luminance(UiPalette.rgb(ground, dark)) + 0.05;

        assertThat(Math.max(one / other, other / one))
            .as("%s on %s", ink, ground)
            .isGreaterThan(READABLE);
      }
    }
  }

  /** As the Web Content Accessibility Guidelines define it. */
  private static double luminance(int rgb) {
    return 0.2126 * linear(rgb >> 16)
        + 0.7152 * linear(rgb >> 8 & 0xff)
        + 0.0722 * linear(rgb & 0xff);
  }

  private static double linear(int channel) {
    double value = channel / 255.0;
    return value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4);
  }
}
