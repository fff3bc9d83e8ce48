package dev.puttsmith.game.encounters;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Chance;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.data.Data;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class BoutTest {
  private static final int FIVE_MINUTES = (int) (300 / Bout.STEP);
  private static final int SEEDS = 12;
  private static final Dials SMALL_ROOM = Dials.NONE.with(FogRoom.ACROSS, 2).with(FogRoom.DEEP, 2);

  @Test
  void aSimpleBotWinsEveryGameByPointerAndByKeys() {
    for (Minigame game : Minigame.values()) {
      for (boolean byKeys : List.of(false, true)) {
        List<Cue> ends = new ArrayList<>();
        for (int seed = 0; seed < SEEDS; seed++) {
          ends.add(endOf(new Bout(game, SMALL_ROOM, seed), new Bot(byKeys)::controls));
        }
        assertThat(Collections.frequency(ends, Cue.WON))
            .as("%s, by keys: %s", game, byKeys)
            .isGreaterThanOrEqualTo(SEEDS * 3 / 4);
      }
    }
  }

  @Test
  void idlingLosesEveryGame() {
    for (Minigame game : Minigame.values()) {
      for (int seed = 0; seed < SEEDS; seed++) {
        Bout bout = reach(Bout.Stage.FIGHTING, new Bout(game, SMALL_ROOM, seed));

        assertThat(endOf(bout, it -> Controls.IDLE)).as("%s %d", game, seed).isEqualTo(Cue.LOST);
      }
    }
  }

  @Test
  void theLairOpensOnlyToAllTheKeys() {
    for (int seed = 0; seed < SEEDS; seed++) {
      Bout bout = new Bout(Minigame.PONG, Dials.NONE.with(FogRoom.KEYS, 3), seed);
      Bot bot = new Bot(seed % 2 == 0);
      List<Cue> cues = new ArrayList<>();
      assertThat(bout.status()).isEqualTo("Keys 0 of 3");

      for (int step = 0; step < FIVE_MINUTES && bout.stage() == Bout.Stage.EXPLORING; step++) {
        cues.addAll(bout.step(bot.controls(bout)));
      }

      assertThat(cues.stream().filter(cue -> cue == Cue.SCORE || cue == Cue.TURN))
          .containsExactly(Cue.SCORE, Cue.SCORE, Cue.SCORE, Cue.TURN, Cue.TURN);
    }
  }

  @Test
  void fogHidesMostOfTheRoomUntilItIsExplored() {
    Bout bout = new Bout(Minigame.PONG, Dials.NONE, 1);
    Bot bot = new Bot(true);
    int atFirst = bout.shapes().size();

    for (int step = 0; step < 200; step++) {
      bout.step(bot.controls(bout));
    }

    assertThat(atFirst).isLessThan(bout.room().maze.columns * bout.room().maze.rows / 8);
    assertThat(bout.shapes()).hasSizeGreaterThan(2 * atFirst);
  }

  @Test
  void nothingHappensToAPlayerWhoWaitsAtTheDoor() {
    Bout bout = new Bout(Minigame.BOSS, Dials.NONE.with(FogRoom.WISPS, 40), 3);

    for (int step = 0; step < 1000; step++) {
      assertThat(bout.step(Controls.pointerAt(Double.NaN, 0, true))).isEmpty();
    }
    assertThat(bout.room().ball.speed()).isZero();
  }

  @Test
  void aPressThatIsStillHeldFromTheRoomDoesNotStartTheGame() {
    Bout bout = reach(Bout.Stage.READY, new Bout(Minigame.BREAKOUT, SMALL_ROOM, 1));

    bout.step(Controls.pointerAt(9, 9, true));
    assertThat(bout.stage()).isEqualTo(Bout.Stage.READY);

    bout.step(Controls.IDLE);
    bout.step(Controls.pointerAt(9, 9, true));
    assertThat(bout.stage()).isEqualTo(Bout.Stage.FIGHTING);
  }

  @Test
  void theBossGoesThroughItsPhasesInOrder() {
    Bout bout = reach(Bout.Stage.FIGHTING, new Bout(Minigame.BOSS, SMALL_ROOM, 2));
    Bot bot = new Bot(false);
    Set<String> seen = new LinkedHashSet<>();

    endOf(
        bout,
        it -> {
          seen.add(it.fight().score() + (((Boss) it.fight()).beam().isPresent() ? ", beam" : ""));
          return bot.controls(it);
        });

    assertThat(seen)
        .containsExactly("Phase 1 of 3", "Phase 2 of 3", "Phase 3 of 3", "Phase 3 of 3, beam");
  }

  @Test
  void anEncounterThatWasTunedSinceItWasSavedStartsAgain() {
    Bout saved = reach(Bout.Stage.FIGHTING, new Bout(Minigame.BREAKOUT, SMALL_ROOM, 1));
    Bout tuned = new Bout(Minigame.BREAKOUT, SMALL_ROOM.with(Breakout.ROWS, 2), 1);

    tuned.restore(Data.of(saved.save().members()));

    assertThat(tuned.stage()).isEqualTo(Bout.Stage.EXPLORING);
  }

  /** Whatever a designer dials, and however a player flails, the ball stays in play. */
  @Property(tries = 45, seed = "1")
  void anyTuningPlaysAndResumesAlike(@ForAll Minigame game, @ForAll int seed) {
    Chance chance = Chance.of(seed);
    Dials dials = anyTuning(game, chance);
    Bout bout = new Bout(game, dials, seed);
    if (chance.below(3) > 0) {
      bout.tryAgain();
    }
    Controls controls = Controls.IDLE;
    List<Cue> cues = List.of();
    for (int step = 0; step < 900 && !cues.contains(Cue.WON) && !cues.contains(Cue.LOST); step++) {
      if (step % 20 == 0) {
        controls =
            Controls.pointerAt(chance.between(-5, 23), chance.between(-5, 29), step % 80 > 0);
      }
      Bout twin = new Bout(game, dials, seed);
      twin.restore(Data.of(bout.save().members()));

      cues = bout.step(controls);

      assertThat(twin.step(controls)).isEqualTo(cues);
      assertThat(twin.save().members()).isEqualTo(bout.save().members());
      assertThat(bout.room().maze.isFloor(Cell.at(bout.room().ball.x, bout.room().ball.y)))
          .isTrue();
      assertThat(bout.fight().ball.x).isBetween(-1.0, Bout.WIDTH + 1);
    }
    assertThat(bout.shapes()).allMatch(it -> Double.isFinite(it.x() + it.y() + it.opacity()));
  }

  private static Dials anyTuning(Minigame game, Chance chance) {
    Dials dials = Dials.NONE;
    for (Dial dial : game.dials()) {
      dials =
          dials.with(
              dial, List.of(dial.least(), dial.standard(), dial.greatest()).get(chance.below(3)));
    }
    return dials;
  }

  private static Bout reach(Bout.Stage stage, Bout bout) {
    Bot bot = new Bot(false);
    for (int step = 0; step < FIVE_MINUTES && bout.stage() != stage; step++) {
      bout.step(bot.controls(bout));
    }
    assertThat(bout.stage()).isEqualTo(stage);
    return bout;
  }

  private static Cue endOf(Bout bout, Function<Bout, Controls> player) {
    for (int step = 0; step < FIVE_MINUTES; step++) {
      for (Cue cue : bout.step(player.apply(bout))) {
        if (cue == Cue.WON || cue == Cue.LOST) {
          return cue;
        }
      }
    }
    throw new AssertionError("It never ends: " + bout.status());
  }
}
