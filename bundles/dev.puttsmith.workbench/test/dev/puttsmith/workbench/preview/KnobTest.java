package dev.puttsmith.workbench.preview;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.physics.Constant;
import dev.puttsmith.physics.Profile;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class KnobTest {
  @ParameterizedTest
  @EnumSource
  void aSliderReachesTheValueInTheTextAndNothingInvalid(Knob knob) {
    Profile extreme = Profile.TOY.with(knob.constant(), knob.constant().greatest());
    for (Profile profile : List.of(Profile.TOY, Profile.REAL, extreme)) {
      assertThat(knob.step(profile)).isBetween(knob.leastStep(profile), knob.greatestStep(profile));
      assertThat(knob.valueAt(knob.leastStep(profile)))
          .isGreaterThanOrEqualTo(knob.constant().least());
      assertThat(knob.valueAt(knob.greatestStep(profile)))
          .isLessThanOrEqualTo(knob.constant().greatest());
    }
  }

  @Test
  void powerStaysAboveTheGentlestShot() {
    assertThat(Knob.POWER.valueAt(Knob.POWER.leastStep(Profile.TOY.with(Constant.MIN_SPEED, 5))))
        .isEqualTo(5.1);
  }
}
