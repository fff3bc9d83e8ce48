package dev.puttsmith.game.runs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Pickup;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.game.encounters.Bot;
import dev.puttsmith.game.encounters.Bout;
import dev.puttsmith.physics.Constant;
import dev.puttsmith.physics.Outcome;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class JourneyTest {
  private static final Swing ROLL = new Swing(Outcome.REST, 0);
  private static final Swing DROP = new Swing(Outcome.HOLED, 0);

  private final Journey journey = Book.journey(Book.SHORT, 1);

  @Test
  void aShotCostsHealthAndWaterCostsMore() {
    assertThat(journey.play(Book.SPLASH).cost()).isEqualTo(2);
    assertThat(journey.play(Book.TAP).cost()).isEqualTo(1);

    assertThat(journey.health()).isEqualTo(7);
    assertThat(journey.strokes()).isEqualTo(3);
  }

  @Test
  void theSummaryGivesStrokesParAndNetHealth() {
    journey.play(Book.SPLASH);
    journey.play(Book.ACE);

    Summary summary = journey.summary().orElseThrow();
    assertThat(summary.headline()).isEqualTo("Hole 1: Par");
    assertThat(summary.figures())
        .containsExactly(
            new Figure("Strokes", "3"), new Figure("Par", "3"), new Figure("Net health", "−1"));
    assertThat(summary.sentence()).isEqualTo("3 health spent, 2 restored.");
    assertThat(journey.phase()).isEqualTo(Journey.Phase.WHEEL);
  }

  @Test
  void strokesUnderParRestoreMore() {
    journey.jumpTo(1, 3);

    journey.play(Book.ACE);

    assertThat(journey.health()).isEqualTo(3 - 1 + 2 + 2);
  }

  @Test
  void aPickupHealsOnceAndCanSaveTheRun() {
    Hole hole =
        Book.HOLE.withDevices(
            List.of(
                new Pickup(
                    new Point(1, 4.2), Dials.NONE.with(Pickup.HEALTH, 3), Optional.empty())));
    Career career = new Career(Book.RULES);
    Journey hurt =
        Journey.start(career, (run, seed, number) -> hole, Book.SHORT, career.standardLoadout(), 1);
    hurt.jumpTo(1, 1);

    assertThat(hurt.play(new Stroke(0, 2.5, 0)).healed()).isEqualTo(3);
    assertThat(hurt.play(new Stroke(180, 2.5, 0)).healed()).isZero();
    assertThat(hurt.health()).isEqualTo(2);
  }

  @Test
  void theRunFailsWithTheLastHealthUnlessTheBallDrops() {
    Journey saved = Book.journey(Book.SHORT, 1);
    for (int shot = 0; shot < 9; shot++) {
      journey.count(ROLL);
      saved.count(ROLL);
    }

    journey.count(ROLL);
    saved.count(DROP);

    assertThat(journey.result().headline()).isEqualTo("Run Failed");
    assertThat(journey.result().sentence()).isEqualTo("Your health ran out on hole 1.");
    assertThatIllegalStateException().isThrownBy(() -> journey.play(Book.ACE));
    assertThat(saved.phase()).isEqualTo(Journey.Phase.WHEEL);
    assertThat(saved.health()).isEqualTo(2);
  }

  @Test
  void aRevivalWorksOnce() {
    Journey lucky = Book.journey(Book.SHORT, 1, Book.MULLIGAN);
    while (!lucky.isOver()) {
      lucky.count(ROLL);
    }

    assertThat(lucky.strokes()).isEqualTo(14);
    assertThat(lucky.takeNews()).containsExactly("Back from the brink, with 4 health");
    assertThat(lucky.held().get(0).lines()).endsWith("Its revival is used up");
  }

  @Test
  void healthEffectsChangeWhatPlayCosts() {
    Dials effects =
        Dials.NONE
            .with(Effects.FREE_SHOTS, 1)
            .with(Effects.PENALTY, 3)
            .with(Effects.PICKUPS, 2)
            .with(Effects.HEAL, 1);
    Journey changed = Book.journey(Book.SHORT, 1, Book.artifact("All", false, effects));
    List<Integer> health = new ArrayList<>();

    for (Swing swing :
        List.of(ROLL, new Swing(Outcome.WATER, 0), new Swing(Outcome.REST, 1), DROP)) {
      changed.count(swing);
      health.add(changed.health());
    }

    assertThat(health).containsExactly(10, 5, 6, 8);
  }

  @Test
  void aBigCupCatchesAPuttThatWouldMiss() {
    Stroke wide = new Stroke(6, 4.4, 0);

    assertThat(journey.play(wide).result().outcome()).isEqualTo(Outcome.REST);
    assertThat(Book.journey(Book.SHORT, 1, Book.BIG_CUP).play(wide).result().outcome())
        .isEqualTo(Outcome.HOLED);
  }

  @Test
  void aConsequenceChangesLaterHolesUntilItWearsOff() {
    Journey cursed = Book.journey(Book.LONG, 1);
    cursed.play(Book.ACE);
    cursed.spin(Offer.Choice.CONSEQUENCE);
    cursed.next();
    cursed.takeNews();
    List<Double> frictions = new ArrayList<>();

    assertThat(cursed.held().get(1).lines()).containsExactly("Friction +50%", "2 holes left");
    while (cursed.number() < 5) {
      frictions.add(cursed.hole().physics().get(Constant.FRICTION));
      Book.passHole(cursed);
    }

    assertThat(frictions).containsExactly(2.2 * 1.5, 2.2 * 1.5, 2.2);
    assertThat(cursed.takeNews()).containsExactly("Mud has worn off");
  }

  @Test
  void aLostTryCostsHealthUntilThereIsNone() {
    journey.jumpTo(3, 10);

    journey.settle(false);
    assertThat(journey.health()).isEqualTo(4);
    assertThat(journey.bout().stage()).isEqualTo(Bout.Stage.READY);
    assertThat(journey.takeNews()).containsExactly("Warden wins this try, and takes 6 health");

    journey.settle(false);
    assertThat(journey.result().sentence()).isEqualTo("Warden stopped you on hole 3.");
  }

  @Test
  void playingTheLastEncounterWinsTheRun() {
    Book.passHole(journey);
    Book.passHole(journey);
    Bot bot = new Bot(false);

    while (journey.phase() == Journey.Phase.ENCOUNTER) {
      journey.step(bot.controls(journey.bout()));
    }

    assertThat(journey.result().won()).isTrue();
    assertThat(journey.result().rewards())
        .containsExactly(
            "Achievement: One Putt",
            "New club: Precision Club",
            "New run: Long Run",
            "New golfer: Lucky Lefty");
  }

  @Test
  void thereIsNoJumpBeyondTheRun() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> journey.jumpTo(4, 10))
        .withMessage("Short Run has holes 1 to 3, and no hole 4");
  }
}
