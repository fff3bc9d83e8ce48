package dev.puttsmith.game.runs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.data.Data;
import dev.puttsmith.game.encounters.Bout;
import dev.puttsmith.game.encounters.Minigame;
import dev.puttsmith.physics.Outcome;
import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** What a player keeps, and is told, when the designer changes the game under their save. */
class UpdateTest {
  private static final Rulebook OLD = Book.RULES;
  private static final Hole LONGER = Book.HOLE.withMap(TileMap.of("H\n.\n.\n.\n.\n.\n.\nS\n"));

  private final Career career = new Career(OLD);

  @Test
  void whatIsEarnedOutlivesNewNamesTitlesAndGoalsAtOnce() {
    winShort();
    Run intro = run(Book.SHORT, "Intro", Optional.empty(), Book.SHORT.dials().with(Run.HEALTH, 7));
    Run trek = run(Book.LONG, "Trek", Optional.of("Intro"), Book.LONG.dials());
    Gear southpaw =
        new Gear("S", "S", "", Book.LEFTY.effects(), Optional.of(new Goal(Statistic.WINS, 9)));
    Achievement ace = new Achievement("Ace", "One Putt", "", new Goal(Statistic.UNDER_PAR, 99));

    Career later =
        careerUnder(
            new Rulebook(
                List.of(intro, trek),
                List.of(Book.ROOKIE, southpaw),
                OLD.clubs(),
                OLD.artifacts(),
                List.of(ace)));

    assertThat(later.hasWon(intro)).isTrue();
    assertThat(later.hasWon(trek)).isFalse();
    assertThat(later.lockOn(trek)).isEmpty();
    assertThat(later.lockOn(southpaw)).isEmpty();
    assertThat(later.hasEarned(ace)).isTrue();
    assertThat(later.record(Statistic.WINS, 8)).isEmpty();
  }

  @Test
  void aRunStaysOpenWhenAnotherIsPutBeforeIt() {
    winShort();
    Run middle = run(Book.LONG, "Middle", Optional.of("Short"), Dials.NONE);
    Run last = run(Book.LONG, "Long", Optional.of("Middle"), Book.LONG.dials());

    assertThat(careerUnder(withRuns(Book.SHORT, middle, last)).lockOn(last)).isEmpty();
  }

  @Test
  void whatIsRemovedIsNotTakenForAnotherAndIsStillEarnedWhenItReturns() {
    winShort();
    Achievement other = new Achievement("Other", "Other", "", new Goal(Statistic.FAILURES, 3));
    Run alike = run(Book.LONG, "Long", Optional.empty(), Book.SHORT.dials());

    Career without =
        careerUnder(new Rulebook(List.of(alike), List.of(), List.of(), List.of(), List.of(other)));

    assertThat(without.hasWon(alike)).isFalse();
    assertThat(without.hasEarned(other)).isFalse();
    assertThat(Career.restore(OLD, Data.of(without.save())).hasWon(Book.SHORT)).isTrue();
  }

  @Test
  void aRedesignedHoleStartsAgainAndCostsNothing() {
    Journey journey = start();
    journey.play(new Stroke(0, 2, 0));
    journey.play(Book.TAP);

    Journey later = resumed(journey, OLD, LONGER);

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
    Journey journey = start();
    journey.play(Book.TAP);
    Hole walled = Book.HOLE.withMap(TileMap.of("...\n.H.\n##.\n...\n...\n~S.\n"));

    Journey later = resumed(journey, OLD, walled);

    assertThat(later.round().played()).isEmpty();
    assertThat(later.strokes()).isZero();
  }

  @Test
  void aRevivalThatWasUsedOnItIsGivenBack() {
    Journey journey = start(Book.MULLIGAN);
    journey.jumpTo(1, 1);
    journey.play(Book.TAP);

    Journey later = resumed(journey, OLD, LONGER);
    later.round();

    assertThat(journey.held().get(0).spent()).isTrue();
    assertThat(later.held().get(0).spent()).isFalse();
    assertThat(later.health()).isEqualTo(1);
  }

  @Test
  void artifactsAndGearAreFollowedAndTheirChangesAreToldUntilRead() {
    Journey journey = start(Book.BIG_CUP, Book.CLOVER, Book.HEART);
    Rulebook rules =
        new Rulebook(
            OLD.runs(),
            OLD.golfers(),
            List.of(
                new Gear("Iron", "Iron", "", Dials.NONE.with(Effects.GUIDE, 2), Optional.empty())),
            List.of(
                Book.artifact("Clover", false, Dials.NONE.with(Effects.LUCK, 0.05)),
                Book.artifact("Bucket", false, Book.BIG_CUP.dials())),
            List.of());

    Journey later = resumed(resumed(journey, rules, Book.HOLE), rules, Book.HOLE);

    assertThat(later.held()).map(it -> it.artifact().name()).containsExactly("Bucket", "Clover");
    assertThat(later.changes())
        .containsExactly(
            "Putter is no longer in the game, so you go on with Iron.",
            "Big Cup is now called Bucket.",
            "Clover now has this effect: Chance of Good on the wheel +5%.",
            "Heart is no longer in the game, so you no longer carry it.",
            "Your health is 10, which is now the most.");
    later.acknowledgeChanges();
    assertThat(resumed(later, rules, Book.HOLE).changes()).isEmpty();
  }

  @Test
  void aRenamedAndRetunedRunGoesOnWithTheBallWhereItLay() {
    Journey journey = start();
    journey.play(Book.TAP);
    Run intro = run(Book.SHORT, "Intro", Optional.empty(), Book.SHORT.dials().with(Run.HEALTH, 12));

    Journey later = resumed(journey, withRuns(intro, Book.LONG), Book.HOLE);

    assertThat(later.round().lie()).isEqualTo(journey.round().lie());
    assertThat(later.strokes()).isEqualTo(1);
    assertThat(later.changes())
        .containsExactly(
            "Your run goes on as Intro.", "Health at the start, and at most: now 12, not 10.");
  }

  @Test
  void aRunThatIsCutShortBehindThePlayerIsWonOnce() {
    Journey journey = start();
    Book.passHole(journey);
    Book.passHole(journey);
    Rulebook rules =
        withRuns(run(Book.SHORT, "Short", Optional.empty(), Book.SHORT.dials().with(Run.HOLES, 1)));

    Journey later = resumed(resumed(journey, rules, Book.HOLE), rules, Book.HOLE);

    assertThat(later.result().won()).isTrue();
    assertThat(later.career.get(Statistic.WINS)).isEqualTo(1);
    assertThat(later.changes()).last().asString().endsWith("so it is won.");
  }

  @Test
  void anEncounterThatIsRetunedOrMovedStartsAgainAndCostsNothing() {
    Journey journey = start();
    journey.jumpTo(3, 9);
    journey.settle(false);
    Dials roomier = Dials.NONE.with(Minigame.BREAKOUT.dials().get(0), 3);

    Journey retuned = resumed(journey, withWarden(3, roomier), Book.HOLE);
    Journey moved = resumed(journey, withWarden(2, Dials.NONE), Book.HOLE);
    Journey reweighed =
        resumed(journey, withWarden(3, Dials.NONE.with(Encounter.ODDS, 0.1)), Book.HOLE);

    assertThat(retuned.bout().stage()).isEqualTo(Bout.Stage.EXPLORING);
    assertThat(moved.phase()).isEqualTo(Journey.Phase.PUTTING);
    for (Journey later : List.of(retuned, moved)) {
      assertThat(later.health()).isEqualTo(9);
      assertThat(later.changes())
          .contains("Hole 3 has changed, so it starts again. You get back 6 health.");
    }
    assertThat(reweighed.save()).containsEntry("hole", journey.save().get("hole"));
  }

  @Test
  void aSpinKeepsItsPrizeOrIsPlayedAgain() {
    Journey journey = start();
    journey.count(new Swing(Outcome.HOLED, 0));
    Payout won = journey.spin(Offer.Choice.CONSEQUENCE).payout();
    Artifact common = Book.artifact("Common", false, Dials.NONE.with(Artifact.WEIGHT, 1000));

    Journey kept =
        resumed(journey, withArtifacts(common, won.things().get(0), Book.MUD), Book.HOLE);
    Journey lost = resumed(journey, withArtifacts(common, Book.MUD), Book.HOLE);

    assertThat(kept.spun().map(Spin::payout)).contains(won);
    assertThat(kept.changes()).isEmpty();
    assertThat(lost.phase()).isEqualTo(Journey.Phase.WHEEL);
    assertThat(lost.changes()).last().isEqualTo("The wheel has changed, so you spin again.");
  }

  private Journey start(Artifact... artifacts) {
    Loadout loadout = career.standardLoadout().withArtifacts(List.of(artifacts));
    return Journey.start(career, Book.SUPPLY, Book.SHORT, loadout, 1);
  }

  private void winShort() {
    Journey journey = start();
    Book.passHole(journey);
    Book.passHole(journey);
    journey.settle(true);
  }

  private Career careerUnder(Rulebook rules) {
    return Career.restore(rules, Data.of(career.save()));
  }

  private static Journey resumed(Journey journey, Rulebook rules, Hole hole) {
    Career later = Career.restore(rules, Data.of(journey.career.save()));
    return Journey.restore(later, (run, seed, number) -> hole, Data.of(journey.save()));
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
    Run run = Book.SHORT;
    Encounter warden = new Encounter("Warden", "Warden", "", Encounter.Kind.BREAKOUT, dials);
    List<Run.Meeting> meetings = List.of(new Run.Meeting(hole, warden));
    return withRuns(
        new Run(run.name(), run.title(), "", run.after(), run.recipe(), run.dials(), meetings));
  }
}
