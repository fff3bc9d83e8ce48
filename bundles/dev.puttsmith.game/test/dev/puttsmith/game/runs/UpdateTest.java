package dev.puttsmith.game.runs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.ArtifactDials;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.EffectsDials;
import dev.puttsmith.game.EncounterDials;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.RunDials;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.data.DataReader;
import dev.puttsmith.game.encounters.EncounterState;
import dev.puttsmith.game.encounters.Minigame;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.ShotOutcome;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** What a player keeps, and is told, when the designer changes the game under their save. */
class UpdateTest {
  private static final Rulebook OLD = TestRulebook.RULES;
  private static final Hole LONGER =
      TestRulebook.HOLE.withMap(TileMap.of("H\n.\n.\n.\n.\n.\n.\nS\n"));

  private final Career career = new Career(OLD);

  @Test
  void whatIsEarnedOutlivesNewNamesTitlesAndGoalsAtOnce() {
    winShort();
    Run intro =
        run(
            TestRulebook.SHORT,
            "Intro",
            Optional.empty(),
            TestRulebook.SHORT.dials().with(RunDials.HEALTH, 7));
    Run trek = run(TestRulebook.LONG, "Trek", Optional.of("Intro"), TestRulebook.LONG.dials());
    Gear southpaw =
        new Gear(
            "S",
            "S",
            "",
            TestRulebook.LEFTY.effects(),
            Optional.of(new StatisticGoal(Statistic.WINS, 9)));
    Achievement ace =
        new Achievement("Ace", "One Putt", "", new StatisticGoal(Statistic.UNDER_PAR, 99));

    Career later =
        careerUnder(
            new Rulebook(
                List.of(intro, trek),
                List.of(TestRulebook.ROOKIE, southpaw),
                OLD.clubs(),
                OLD.artifacts(),
                List.of(ace)));

    assertThat(later.hasWon(intro)).isTrue();
    assertThat(later.hasWon(trek)).isFalse();
    assertThat(later.unlockRequirement(trek)).isEmpty();
    assertThat(later.unlockRequirement(southpaw)).isEmpty();
    assertThat(later.hasEarned(ace)).isTrue();
    assertThat(later.record(Statistic.WINS, 8)).isEmpty();
  }

  @Test
  void aRunStaysOpenWhenAnotherIsPutBeforeIt() {
    winShort();
    Run middle = run(TestRulebook.LONG, "Middle", Optional.of("Short"), Dials.NONE);
    Run last = run(TestRulebook.LONG, "Long", Optional.of("Middle"), TestRulebook.LONG.dials());

    assertThat(careerUnder(withRuns(TestRulebook.SHORT, middle, last)).unlockRequirement(last))
        .isEmpty();
  }

  @Test
  void whatIsRemovedIsNotTakenForAnotherAndIsStillEarnedWhenItReturns() {
    winShort();
    Achievement other =
        new Achievement("Other", "Other", "", new StatisticGoal(Statistic.FAILURES, 3));
    Run alike = run(TestRulebook.LONG, "Long", Optional.empty(), TestRulebook.SHORT.dials());

    Career without =
        careerUnder(new Rulebook(List.of(alike), List.of(), List.of(), List.of(), List.of(other)));

    assertThat(without.hasWon(alike)).isFalse();
    assertThat(without.hasEarned(other)).isFalse();
    assertThat(Career.restore(OLD, DataReader.of(without.save())).hasWon(TestRulebook.SHORT))
        .isTrue();
  }

  @Test
  void aRedesignedHoleStartsAgainAndCostsNothing() {
    RunState runState = start();
    runState.play(new Stroke(0, 2, 0));
    runState.play(TestRulebook.TAP);

    RunState later = resumed(runState, OLD, LONGER);

    assertThat(later.round().lie()).isEqualTo(new Point(0, 7));
    assertThat(later.strokes()).isZero();
    assertThat(later.health()).isEqualTo(10);
    assertThat(later.changes())
        .containsExactly(
            "Hole 1 has changed, so it starts again. That takes 2 strokes off your score."
                + " You get back 2 health.");
  }

  @Test
  void soDoesOneThatChangedWhereTheBallHasNotBeen() {
    RunState runState = start();
    runState.play(TestRulebook.TAP);
    Hole walled = TestRulebook.HOLE.withMap(TileMap.of("...\n.H.\n##.\n...\n...\n~S.\n"));

    RunState later = resumed(runState, OLD, walled);

    assertThat(later.round().played()).isEmpty();
    assertThat(later.strokes()).isZero();
  }

  @Test
  void aRevivalThatWasUsedOnItIsGivenBack() {
    RunState runState = start(TestRulebook.MULLIGAN);
    runState.jumpTo(1, 1);
    runState.play(TestRulebook.TAP);

    RunState later = resumed(runState, OLD, LONGER);
    later.round();

    assertThat(runState.held().get(0).spent()).isTrue();
    assertThat(later.held().get(0).spent()).isFalse();
    assertThat(later.health()).isEqualTo(1);
  }

  @Test
  void artifactsAndGearAreFollowedAndTheirChangesAreToldUntilRead() {
    RunState runState = start(TestRulebook.BIG_CUP, TestRulebook.CLOVER, TestRulebook.HEART);
    Rulebook rules =
        new Rulebook(
            OLD.runs(),
            OLD.golfers(),
            List.of(
                new Gear(
                    "Iron", "Iron", "", Dials.NONE.with(EffectsDials.GUIDE, 2), Optional.empty())),
            List.of(
                TestRulebook.artifact("Clover", false, Dials.NONE.with(EffectsDials.LUCK, 0.05)),
                TestRulebook.artifact("Bucket", false, TestRulebook.BIG_CUP.dials())),
            List.of());

    RunState later = resumed(resumed(runState, rules, TestRulebook.HOLE), rules, TestRulebook.HOLE);

    assertThat(later.held()).map(it -> it.artifact().name()).containsExactly("Bucket", "Clover");
    assertThat(later.changes())
        .containsExactly(
            "Putter is no longer in the game, so you go on with Iron.",
            "Big Cup is now called Bucket.",
            "Clover now has this effect: Chance of Good on the wheel +5%.",
            "Heart is no longer in the game, so you no longer carry it.",
            "Your health is 10, which is now the most.");
    later.acknowledgeChanges();
    assertThat(resumed(later, rules, TestRulebook.HOLE).changes()).isEmpty();
  }

  @Test
  void aRenamedAndRetunedRunGoesOnWithTheBallWhereItLay() {
    RunState runState = start();
    runState.play(TestRulebook.TAP);
    Run intro =
        run(
            TestRulebook.SHORT,
            "Intro",
            Optional.empty(),
            TestRulebook.SHORT.dials().with(RunDials.HEALTH, 12));

    RunState later = resumed(runState, withRuns(intro, TestRulebook.LONG), TestRulebook.HOLE);

    assertThat(later.round().lie()).isEqualTo(runState.round().lie());
    assertThat(later.strokes()).isEqualTo(1);
    assertThat(later.changes())
        .containsExactly(
            "Your run goes on as Intro.", "Health at the start, and at most: now 12, not 10.");
  }

  @Test
  void aRunThatIsCutShortBehindThePlayerIsWonOnce() {
    RunState runState = start();
    TestRulebook.passHole(runState);
    TestRulebook.passHole(runState);
    Rulebook rules =
        withRuns(
            run(
                TestRulebook.SHORT,
                "Short",
                Optional.empty(),
                TestRulebook.SHORT.dials().with(RunDials.HOLES, 1)));

    RunState later = resumed(resumed(runState, rules, TestRulebook.HOLE), rules, TestRulebook.HOLE);

    assertThat(later.result().won()).isTrue();
    assertThat(later.career.get(Statistic.WINS)).isEqualTo(1);
    assertThat(later.changes()).last().asString().endsWith("so it is won.");
  }

  @Test
  void anEncounterThatIsRetunedOrMovedStartsAgainAndCostsNothing() {
    RunState runState = start();
    runState.jumpTo(3, 9);
    runState.finishEncounterAttempt(false);
    Dials roomier = Dials.NONE.with(Minigame.BREAKOUT.dials().get(0), 3);

    RunState retuned = resumed(runState, withWarden(3, roomier), TestRulebook.HOLE);
    RunState moved = resumed(runState, withWarden(2, Dials.NONE), TestRulebook.HOLE);
    RunState reweighed =
        resumed(
            runState, withWarden(3, Dials.NONE.with(EncounterDials.ODDS, 0.1)), TestRulebook.HOLE);

    assertThat(retuned.encounterState().stage()).isEqualTo(EncounterState.Stage.EXPLORING);
    assertThat(moved.phase()).isEqualTo(RunState.Phase.PUTTING);
    for (RunState later : List.of(retuned, moved)) {
      assertThat(later.health()).isEqualTo(9);
      assertThat(later.changes())
          .contains("Hole 3 has changed, so it starts again. You get back 6 health.");
    }
    assertThat(reweighed.save()).containsEntry("hole", runState.save().get("hole"));
  }

  @Test
  void aSpinKeepsItsPrizeOrIsPlayedAgain() {
    RunState runState = start();
    runState.countShot(new RunShot(ShotOutcome.HOLED, 0));
    WheelPayout won = runState.spin(WheelOffer.Choice.CONSEQUENCE).payout();
    Artifact common =
        TestRulebook.artifact("Common", false, Dials.NONE.with(ArtifactDials.WEIGHT, 1000));

    RunState kept =
        resumed(
            runState,
            withArtifacts(common, won.things().get(0), TestRulebook.MUD),
            TestRulebook.HOLE);
    RunState lost = resumed(runState, withArtifacts(common, TestRulebook.MUD), TestRulebook.HOLE);

    assertThat(kept.spun().map(WheelSpin::payout)).contains(won);
    assertThat(kept.changes()).isEmpty();
    assertThat(lost.phase()).isEqualTo(RunState.Phase.WHEEL);
    assertThat(lost.changes()).last().isEqualTo("The wheel has changed, so you spin again.");
  }

  private RunState start(Artifact... artifacts) {
    Loadout loadout = career.defaultLoadout().withArtifacts(List.of(artifacts));
    return RunState.start(career, TestRulebook.SUPPLY, TestRulebook.SHORT, loadout, 1);
  }

  private void winShort() {
    RunState runState = start();
    TestRulebook.passHole(runState);
    TestRulebook.passHole(runState);
    runState.finishEncounterAttempt(true);
  }

  private Career careerUnder(Rulebook rules) {
    return Career.restore(rules, DataReader.of(career.save()));
  }

  private static RunState resumed(RunState runState, Rulebook rules, Hole hole) {
    Career later = Career.restore(rules, DataReader.of(runState.career.save()));
    return RunState.restore(later, (run, seed, number) -> hole, DataReader.of(runState.save()));
  }

  private static Run run(Run like, String name, Optional<String> after, Dials dials) {
    return new Run(name, name, "", after, like.recipe(), dials, like.meetings());
  }

  private static Rulebook withRuns(Run... runs) {
    return new Rulebook(List.of(runs), OLD.golfers(), OLD.clubs(), OLD.artifacts(), List.of());
  }

  private static Rulebook withArtifacts(Artifact... artifacts) {
    return new Rulebook(OLD.runs(), OLD.golfers(), OLD.clubs(), List.of(artifacts), List.of());
  }

  private static Rulebook withWarden(int hole, Dials dials) {
    Run run = TestRulebook.SHORT;
    Encounter warden = new Encounter("Warden", "Warden", "", Encounter.Kind.BREAKOUT, dials);
    List<Run.ScheduledEncounter> meetings = List.of(new Run.ScheduledEncounter(hole, warden));
    return withRuns(
        new Run(run.name(), run.title(), "", run.after(), run.recipe(), run.dials(), meetings));
  }
}
