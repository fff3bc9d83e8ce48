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
  void aSliderReachesTheValueInTheTextAndNothingInvalid(TuningConstant knob) {
    PhysicsProfile extreme = PhysicsProfile.TOY.with(knob.constant(), knob.constant().greatest());
    for (PhysicsProfile profile : List.of(PhysicsProfile.TOY, PhysicsProfile.REAL, extreme)) {
      assertThat(knob.step(profile)).isBetween(knob.leastStep(profile), knob.greatestStep(profile));
      assertThat(knob.valueAt(knob.leastStep(profile)))
          .isGreaterThanOrEqualTo(knob.constant().least());
      assertThat(knob.valueAt(knob.greatestStep(profile)))
          .isLessThanOrEqualTo(knob.constant().greatest());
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
