package dev.puttsmith.game.encounters;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.BreakoutDials;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.FogRoomDials;
import dev.puttsmith.game.SeededRandom;
import dev.puttsmith.game.data.DataReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class EncounterStateTest {
  private static final int FIVE_MINUTES = (int) (300 / EncounterState.STEP);
  private static final int SEEDS = 12;
  private static final Dials SMALL_ROOM =
      Dials.NONE.with(FogRoomDials.ACROSS, 2).with(FogRoomDials.DEEP, 2);

  @Test
  void aSimpleBotWinsEveryGameByPointerAndByKeys() {
    for (Minigame game : Minigame.values()) {
      for (boolean byKeys : List.of(false, true)) {
        List<SoundCue> ends = new ArrayList<>();
        for (int seed = 0; seed < SEEDS; seed++) {
          ends.add(
              endOf(new EncounterState(game, SMALL_ROOM, seed), new EncounterBot(byKeys)::input));
        }
        assertThat(Collections.frequency(ends, SoundCue.WON))
            .as("%s, by keys: %s", game, byKeys)
            .isGreaterThanOrEqualTo(SEEDS * 3 / 4);
      }
    }
  }

  @Test
  void idlingLosesEveryGame() {
    for (Minigame game : Minigame.values()) {
      for (int seed = 0; seed < SEEDS; seed++) {
        EncounterState encounterState =
            reach(EncounterState.Stage.FIGHTING, new EncounterState(game, SMALL_ROOM, seed));

        assertThat(endOf(encounterState, it -> EncounterInput.IDLE))
            .as("%s %d", game, seed)
            .isEqualTo(SoundCue.LOST);
      }
    }
  }

  @Test
  void theLairOpensOnlyToAllTheKeys() {
    for (int seed = 0; seed < SEEDS; seed++) {
      EncounterState encounterState =
          new EncounterState(Minigame.PONG, Dials.NONE.with(FogRoomDials.KEYS, 3), seed);
      EncounterBot bot = new EncounterBot(seed % 2 == 0);
      List<SoundCue> cues = new ArrayList<>();
      assertThat(encounterState.status()).isEqualTo("Keys 0 of 3");

      for (int step = 0;
          step < FIVE_MINUTES && encounterState.stage() == EncounterState.Stage.EXPLORING;
          step++) {
        cues.addAll(encounterState.step(bot.input(encounterState)));
      }

      assertThat(cues.stream().filter(cue -> cue == SoundCue.SCORE || cue == SoundCue.TURN))
          .containsExactly(
              SoundCue.SCORE, SoundCue.SCORE, SoundCue.SCORE, SoundCue.TURN, SoundCue.TURN);
    }
  }

  @Test
  void fogHidesMostOfTheRoomUntilItIsExplored() {
    EncounterState encounterState = new EncounterState(Minigame.PONG, Dials.NONE, 1);
    EncounterBot bot = new EncounterBot(true);
    int atFirst = encounterState.shapes().size();

    for (int step = 0; step < 200; step++) {
      encounterState.step(bot.input(encounterState));
    }

    assertThat(atFirst)
        .isLessThan(encounterState.room().maze.columns * encounterState.room().maze.rows / 8);
    assertThat(encounterState.shapes()).hasSizeGreaterThan(2 * atFirst);
  }

  @Test
  void nothingHappensToAPlayerWhoWaitsAtTheDoor() {
    EncounterState encounterState =
        new EncounterState(Minigame.BOSS, Dials.NONE.with(FogRoomDials.WISPS, 40), 3);

    for (int step = 0; step < 1000; step++) {
      assertThat(encounterState.step(EncounterInput.pointerAt(Double.NaN, 0, true))).isEmpty();
    }
    assertThat(encounterState.room().ball.speed()).isZero();
  }

  @Test
  void aPressThatIsStillHeldFromTheRoomDoesNotStartTheGame() {
    EncounterState encounterState =
        reach(EncounterState.Stage.READY, new EncounterState(Minigame.BREAKOUT, SMALL_ROOM, 1));

    encounterState.step(EncounterInput.pointerAt(9, 9, true));
    assertThat(encounterState.stage()).isEqualTo(EncounterState.Stage.READY);

    encounterState.step(EncounterInput.IDLE);
    encounterState.step(EncounterInput.pointerAt(9, 9, true));
    assertThat(encounterState.stage()).isEqualTo(EncounterState.Stage.FIGHTING);
  }

  @Test
  void theBossGoesThroughItsPhasesInOrder() {
    EncounterState encounterState =
        reach(EncounterState.Stage.FIGHTING, new EncounterState(Minigame.BOSS, SMALL_ROOM, 2));
    EncounterBot bot = new EncounterBot(false);
    Set<String> seen = new LinkedHashSet<>();

    endOf(
        encounterState,
        it -> {
          seen.add(
              it.fight().score() + (((BossFight) it.fight()).beam().isPresent() ? ", beam" : ""));
          return bot.input(it);
        });

    assertThat(seen)
        .containsExactly("Phase 1 of 3", "Phase 2 of 3", "Phase 3 of 3", "Phase 3 of 3, beam");
  }

  @Test
  void anEncounterThatWasTunedSinceItWasSavedStartsAgain() {
    EncounterState saved =
        reach(EncounterState.Stage.FIGHTING, new EncounterState(Minigame.BREAKOUT, SMALL_ROOM, 1));
    EncounterState tuned =
        new EncounterState(Minigame.BREAKOUT, SMALL_ROOM.with(BreakoutDials.BRICK_ROWS, 2), 1);

    tuned.restore(DataReader.of(saved.save().members()));

    assertThat(tuned.stage()).isEqualTo(EncounterState.Stage.EXPLORING);
  }

  /** Whatever a designer dials, and however a player flails, the ball stays in play. */
  @Property(tries = 45, seed = "1")
  void anyTuningPlaysAndResumesAlike(@ForAll Minigame game, @ForAll int seed) {
    SeededRandom random = SeededRandom.of(seed);
    Dials dials = anyTuning(game, random);
    EncounterState encounterState = new EncounterState(game, dials, seed);
    if (random.below(3) > 0) {
      encounterState.tryAgain();
    }
    EncounterInput input = EncounterInput.IDLE;
    List<SoundCue> cues = List.of();
    for (int step = 0;
        step < 900 && !cues.contains(SoundCue.WON) && !cues.contains(SoundCue.LOST);
        step++) {
      if (step % 20 == 0) {
        input =
            EncounterInput.pointerAt(random.between(-5, 23), random.between(-5, 29), step % 80 > 0);
      }
      EncounterState twin = new EncounterState(game, dials, seed);
      twin.restore(DataReader.of(encounterState.save().members()));

      cues = encounterState.step(input);

      assertThat(twin.step(input)).isEqualTo(cues);
      assertThat(twin.save().members()).isEqualTo(encounterState.save().members());
      assertThat(
              encounterState
                  .room()
                  .maze
                  .isFloor(Cell.at(encounterState.room().ball.x, encounterState.room().ball.y)))
          .isTrue();
      assertThat(encounterState.fight().ball.x).isBetween(-1.0, EncounterState.WIDTH + 1);
    }
    assertThat(encounterState.shapes())
        .allMatch(it -> Double.isFinite(it.x() + it.y() + it.opacity()));
  }

  private static Dials anyTuning(Minigame game, SeededRandom random) {
    Dials dials = Dials.NONE;
    for (Dial dial : game.dials()) {
      dials =
          dials.with(
              dial, List.of(dial.least(), dial.standard(), dial.greatest()).get(random.below(3)));
    }
    return dials;
  }

  private static EncounterState reach(EncounterState.Stage stage, EncounterState encounterState) {
    EncounterBot bot = new EncounterBot(false);
    for (int step = 0; step < FIVE_MINUTES && encounterState.stage() != stage; step++) {
      encounterState.step(bot.input(encounterState));
    }
    assertThat(encounterState.stage()).isEqualTo(stage);
    return encounterState;
  }

  private static SoundCue endOf(
      EncounterState encounterState, Function<EncounterState, EncounterInput> player) {
    for (int step = 0; step < FIVE_MINUTES; step++) {
      for (SoundCue cue : encounterState.step(player.apply(encounterState))) {
        if (cue == SoundCue.WON || cue == SoundCue.LOST) {
          return cue;
        }
      }
    }
    throw new AssertionError("It never ends: " + encounterState.status());
  }
}
