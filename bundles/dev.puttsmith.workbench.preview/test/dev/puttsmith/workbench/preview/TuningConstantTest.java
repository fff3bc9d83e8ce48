package dev.puttsmith.workbench.preview;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsProfile;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TuningConstantTest {
  @ParameterizedTest
  @EnumSource
  void aSliderReachesTheValueInTheTextAndNothingInvalid(TuningConstant tuned) {
    PhysicsProfile extreme = PhysicsProfile.TOY.with(tuned.constant(), tuned.constant().greatest());
    for (PhysicsProfile profile : List.of(PhysicsProfile.TOY, PhysicsProfile.REAL, extreme)) {
      assertThat(tuned.step(profile))
          .isBetween(tuned.leastStep(profile), tuned.greatestStep(profile));
      assertThat(tuned.valueAt(tuned.leastStep(profile)))
          .isGreaterThanOrEqualTo(tuned.constant().least());
      assertThat(tuned.valueAt(tuned.greatestStep(profile)))
          .isLessThanOrEqualTo(tuned.constant().greatest());
    }
  }

  @Test
  void powerStaysAboveTheGentlestShot() {
    assertThat(
            TuningConstant.POWER.valueAt(
                TuningConstant.POWER.leastStep(
                    PhysicsProfile.TOY.with(PhysicsConstant.MIN_SPEED, 5))))
        .isEqualTo(5.1);
  }
}
