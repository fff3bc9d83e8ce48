package dev.puttsmith.game.runs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.EffectsDials;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.PickupDials;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.game.encounters.EncounterBot;
import dev.puttsmith.game.encounters.EncounterState;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.ShotOutcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class RunStateTest {
  private static final RunShot ROLL = new RunShot(ShotOutcome.REST, 0);
  private static final RunShot DROP = new RunShot(ShotOutcome.HOLED, 0);

  private final RunState runState = TestRulebook.runState(TestRulebook.SHORT, 1);

  @Test
  void aShotCostsHealthAndWaterCostsMore() {
    assertThat(runState.play(TestRulebook.SPLASH).cost()).isEqualTo(2);
    assertThat(runState.play(TestRulebook.TAP).cost()).isEqualTo(1);

    assertThat(runState.health()).isEqualTo(7);
    assertThat(runState.strokes()).isEqualTo(3);
  }

  @Test
  void theSummaryGivesStrokesParAndNetHealth() {
    runState.play(TestRulebook.SPLASH);
    runState.play(TestRulebook.ACE);

    HoleSummary summary = runState.summary().orElseThrow();
    assertThat(summary.headline()).isEqualTo("Hole 1: Par");
    assertThat(summary.figures())
        .containsExactly(
            new SummaryRow("Strokes", "3"),
            new SummaryRow("Par", "3"),
            new SummaryRow("Net health", "−1"));
    assertThat(summary.sentence()).isEqualTo("3 health spent, 2 restored.");
    assertThat(runState.phase()).isEqualTo(RunState.Phase.WHEEL);
  }

  @Test
  void strokesUnderParRestoreMore() {
    runState.jumpTo(1, 3);

    runState.play(TestRulebook.ACE);

    assertThat(runState.health()).isEqualTo(3 - 1 + 2 + 2);
  }

  @Test
  void aPickupHealsOnceAndCanSaveTheRun() {
    Hole hole =
        TestRulebook.HOLE.withDevices(
            List.of(
                DeviceKind.PICKUP.at(
                    new Point(1, 4.2), Dials.NONE.with(PickupDials.HEALTH, 3), Optional.empty())));
    Career career = new Career(TestRulebook.RULES);
    RunState hurt =
        RunState.start(
            career, (run, seed, number) -> hole, TestRulebook.SHORT, career.defaultLoadout(), 1);
    hurt.jumpTo(1, 1);

    assertThat(hurt.play(new Stroke(0, 2.5, 0)).healed()).isEqualTo(3);
    assertThat(hurt.play(new Stroke(180, 2.5, 0)).healed()).isZero();
    assertThat(hurt.health()).isEqualTo(2);
  }

  @Test
  void theRunFailsWithTheLastHealthUnlessTheBallDrops() {
    RunState saved = TestRulebook.runState(TestRulebook.SHORT, 1);
    for (int shot = 0; shot < 9; shot++) {
      runState.countShot(ROLL);
      saved.countShot(ROLL);
    }

    runState.countShot(ROLL);
    saved.countShot(DROP);

    assertThat(runState.result().headline()).isEqualTo("Run Failed");
    assertThat(runState.result().sentence()).isEqualTo("Your health ran out on hole 1.");
    assertThatIllegalStateException().isThrownBy(() -> runState.play(TestRulebook.ACE));
    assertThat(saved.phase()).isEqualTo(RunState.Phase.WHEEL);
    assertThat(saved.health()).isEqualTo(2);
  }

  @Test
  void aRevivalWorksOnce() {
    RunState lucky = TestRulebook.runState(TestRulebook.SHORT, 1, TestRulebook.MULLIGAN);
    while (!lucky.isOver()) {
      lucky.countShot(ROLL);
    }

    assertThat(lucky.strokes()).isEqualTo(14);
    assertThat(lucky.takeMessages()).containsExactly("Back from the brink, with 4 health");
    assertThat(lucky.held().get(0).lines()).endsWith("Its revival is used up");
  }

  @Test
  void healthEffectsChangeWhatPlayCosts() {
    Dials effects =
        Dials.NONE
            .with(EffectsDials.FREE_SHOTS, 1)
            .with(EffectsDials.PENALTY, 3)
            .with(EffectsDials.PICKUPS, 2)
            .with(EffectsDials.HEAL, 1);
    RunState changed =
        TestRulebook.runState(TestRulebook.SHORT, 1, TestRulebook.artifact("All", false, effects));
    List<Integer> health = new ArrayList<>();

    for (RunShot runShot :
        List.of(ROLL, new RunShot(ShotOutcome.WATER, 0), new RunShot(ShotOutcome.REST, 1), DROP)) {
      changed.countShot(runShot);
      health.add(changed.health());
    }

    assertThat(health).containsExactly(10, 5, 6, 8);
  }

  @Test
  void aBigCupCatchesAPuttThatWouldMiss() {
    Stroke wide = new Stroke(6, 4.4, 0);

    assertThat(runState.play(wide).result().outcome()).isEqualTo(ShotOutcome.REST);
    assertThat(
            TestRulebook.runState(TestRulebook.SHORT, 1, TestRulebook.BIG_CUP)
                .play(wide)
                .result()
                .outcome())
        .isEqualTo(ShotOutcome.HOLED);
  }

  @Test
  void aConsequenceChangesLaterHolesUntilItWearsOff() {
    RunState cursed = TestRulebook.runState(TestRulebook.LONG, 1);
    cursed.play(TestRulebook.ACE);
    cursed.spin(WheelOffer.Choice.CONSEQUENCE);
    cursed.next();
    cursed.takeMessages();
    List<Double> frictions = new ArrayList<>();

    assertThat(cursed.held().get(1).lines()).containsExactly("Friction +50%", "2 holes left");
    while (cursed.number() < 5) {
      frictions.add(cursed.hole().physics().get(PhysicsConstant.FRICTION));
      TestRulebook.passHole(cursed);
    }

    assertThat(frictions).containsExactly(2.2 * 1.5, 2.2 * 1.5, 2.2);
    assertThat(cursed.takeMessages()).containsExactly("Mud has worn off");
  }

  @Test
  void aLostTryCostsHealthUntilThereIsNone() {
    runState.jumpTo(3, 10);

    runState.finishEncounterAttempt(false);
    assertThat(runState.health()).isEqualTo(4);
    assertThat(runState.encounterState().stage()).isEqualTo(EncounterState.Stage.READY);
    assertThat(runState.takeMessages()).containsExactly("Warden wins this try, and takes 6 health");

    runState.finishEncounterAttempt(false);
    assertThat(runState.result().sentence()).isEqualTo("Warden stopped you on hole 3.");
  }

  @Test
  void playingTheLastEncounterWinsTheRun() {
    TestRulebook.passHole(runState);
    TestRulebook.passHole(runState);
    EncounterBot bot = new EncounterBot(false);

    while (runState.phase() == RunState.Phase.ENCOUNTER) {
      runState.step(bot.input(runState.encounterState()));
    }

    assertThat(runState.result().won()).isTrue();
    assertThat(runState.result().rewards())
        .containsExactly(
            "Achievement: One Putt",
            "New club: Precision Club",
            "New run: Long Run",
            "New golfer: Lucky Lefty");
  }

  @Test
  void thereIsNoJumpBeyondTheRun() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> runState.jumpTo(4, 10))
        .withMessage("Short Run has holes 1 to 3, and no hole 4");
  }
}
