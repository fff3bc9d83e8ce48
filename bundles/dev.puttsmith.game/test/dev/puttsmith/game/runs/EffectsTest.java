package dev.puttsmith.game.runs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import dev.puttsmith.physics.Constant;
import dev.puttsmith.physics.Profile;
import java.util.List;
import org.junit.jupiter.api.Test;

class EffectsTest {
  @Test
  void factorsMultiplyAndTheRestAdd() {
    Dials one = Dials.NONE.with(Effects.CUP, 1.5).with(Effects.HEALTH, 4);
    Dials other = Dials.NONE.with(Effects.CUP, 0.5).with(Effects.HEALTH, -1);

    assertThat(Effects.describe(Effects.together(List.of(one, other))))
        .containsExactly("Most health +3", "Cup size −25%");
  }

  @Test
  void everyEffectHasWordsAndKeepsThePhysicsInRange() {
    for (Dial dial : Effects.ALL) {
      for (double value : List.of(dial.least(), dial.greatest())) {
        Dials effects = Dials.NONE.with(dial, value);
        Profile physics = Effects.on(Profile.TOY, effects);

        assertThat(Effects.describe(effects)).hasSize(value == dial.standard() ? 0 : 1);
        assertThat(Constant.values())
            .allMatch(it -> physics.get(it) >= it.least() && physics.get(it) <= it.greatest());
        assertThat(physics.speedAt(1)).isGreaterThan(physics.speedAt(0));
      }
    }
  }

  @Test
  void withoutEffectsThePhysicsIsTheRunsOwn() {
    assertThat(Effects.on(Profile.REAL, Dials.NONE)).isEqualTo(Profile.REAL);
  }
}
