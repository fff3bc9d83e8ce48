package dev.puttsmith.game.runs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.EffectsDials;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsProfile;
import java.util.List;
import org.junit.jupiter.api.Test;

class GearEffectsTest {
  @Test
  void factorsMultiplyAndTheRestAdd() {
    Dials one = Dials.NONE.with(EffectsDials.CUP, 1.5).with(EffectsDials.HEALTH, 4);
    Dials other = Dials.NONE.with(EffectsDials.CUP, 0.5).with(EffectsDials.HEALTH, -1);

    assertThat(GearEffects.describe(GearEffects.together(List.of(one, other))))
        .containsExactly("Most health +3", "Cup size −25%");
  }

  @Test
  void everyEffectHasWordsAndKeepsThePhysicsInRange() {
    for (Dial dial : EffectsDials.DIALS) {
      for (double value : List.of(dial.least(), dial.greatest())) {
        Dials effects = Dials.NONE.with(dial, value);
        PhysicsProfile physics = GearEffects.on(PhysicsProfile.TOY, effects);

        assertThat(GearEffects.describe(effects)).hasSize(value == dial.standard() ? 0 : 1);
        assertThat(PhysicsConstant.values())
            .allMatch(it -> physics.get(it) >= it.least() && physics.get(it) <= it.greatest());
        assertThat(physics.speedAt(1)).isGreaterThan(physics.speedAt(0));
      }
    }
  }

  @Test
  void withoutEffectsThePhysicsIsTheRunsOwn() {
    assertThat(GearEffects.on(PhysicsProfile.REAL, Dials.NONE)).isEqualTo(PhysicsProfile.REAL);
  }
}
