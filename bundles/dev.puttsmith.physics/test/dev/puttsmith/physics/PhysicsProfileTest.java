package dev.puttsmith.physics;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PhysicsProfileTest {
  @Test
  void powerRunsFromTheLeastSpeedToTheGreatest() {
    assertThat(PhysicsProfile.TOY.speedAt(0)).isEqualTo(1);
    assertThat(PhysicsProfile.TOY.speedAt(0.5)).isEqualTo(6.5);
    assertThat(PhysicsProfile.REAL.speedAt(1)).isEqualTo(6);
  }

  @Test
  void theBuiltInValuesAreInRange() {
    for (PhysicsConstant constant : PhysicsConstant.values()) {
      assertThat(PhysicsProfile.TOY.get(constant)).isBetween(constant.least(), constant.greatest());
      assertThat(PhysicsProfile.REAL.get(constant))
          .isBetween(constant.least(), constant.greatest());
    }
  }
}
