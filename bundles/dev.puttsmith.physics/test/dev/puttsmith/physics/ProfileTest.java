package dev.puttsmith.physics;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ProfileTest {
  @Test
  void powerRunsFromTheLeastSpeedToTheGreatest() {
    assertThat(Profile.TOY.speedAt(0)).isEqualTo(1);
    assertThat(Profile.TOY.speedAt(0.5)).isEqualTo(6.5);
    assertThat(Profile.REAL.speedAt(1)).isEqualTo(6);
  }

  @Test
  void theBuiltInValuesAreInRange() {
    for (Constant constant : Constant.values()) {
      assertThat(Profile.TOY.get(constant)).isBetween(constant.least(), constant.greatest());
      assertThat(Profile.REAL.get(constant)).isBetween(constant.least(), constant.greatest());
    }
  }
}
