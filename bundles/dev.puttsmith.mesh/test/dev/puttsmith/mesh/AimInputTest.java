package dev.puttsmith.mesh;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Aim;
import dev.puttsmith.game.Direction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AimInputTest {
  @Test
  void aShortDragIsNoShot() {
    assertThat(AimInput.ofDrag(9.9, 400, () -> 0)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"10, 400, 0", "90, 400, 0.5", "91, 400, 0.51", "999, 400, 1", "120, 2000, 0.5"})
  void powerGrowsWithTheDragAndALargeWindowNeedsNoLongerOne(
      double pixels, double side, double power) {
    assertThat(AimInput.ofDrag(pixels, side, () -> -45.04)).contains(new Aim(315, power));
  }

  @ParameterizedTest
  @CsvSource({
    "LEFT, false, false, 359, 0.345",
    "RIGHT, false, true, 2, 0.345",
    "RIGHT, true, true, 0.1, 0.345",
    "UP, false, false, 0, 0.36",
    "DOWN, false, true, 0, 0.33",
    "DOWN, true, false, 0, 0.344"
  })
  void keysStepToRoundFigures(
      Direction way, boolean fine, boolean held, double angle, double power) {
    assertThat(AimInput.nudged(new Aim(359.987, 0.3454), way, fine, held))
        .isEqualTo(new Aim(angle, power));
  }
}
