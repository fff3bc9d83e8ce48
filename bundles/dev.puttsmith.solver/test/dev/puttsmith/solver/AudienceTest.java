package dev.puttsmith.solver;

import static dev.puttsmith.solver.SolverTestHoles.DOGLEG;
import static dev.puttsmith.solver.SolverTestHoles.DRAFT;
import static dev.puttsmith.solver.SolverTestHoles.FIRST_PUTT;
import static dev.puttsmith.solver.SolverTestHoles.draft;
import static dev.puttsmith.solver.SolverTestHoles.hole;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.ParGoals;
import dev.puttsmith.game.Player;
import dev.puttsmith.game.Round;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.ShotEvent;
import java.util.OptionalInt;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AudienceTest {
  private static final double FOOT = 0.3048;

  @Test
  void theAudiencesScoreSuggestsPar() {
    ParReport report =
        draft(DOGLEG.withPar(OptionalInt.of(2)).withGoals(ParGoals.of(Player.NOVICE)));

    assertThat(report.followed()).map(PlayerReport::player).containsExactly(Player.NOVICE);
    assertThat(report.score().orElseThrow()).isGreaterThan(3);
    assertThat(report.suggestedPar()).hasValue(4);
    assertThat(report.findings())
        .anyMatch(finding -> finding.message().contains("the novice player needs"));
  }

  @Test
  void theMostForgivingRouteReplaysIntoTheCup() {
    ShotRoute route = draft(DOGLEG).forgiving().orElseThrow();

    assertThat(
            Round.replay(DOGLEG.scene(), route.shots().stream().map(Stroke::of).toList()).holed())
        .isTrue();
  }

  @Test
  void aPlayerWhoMisjudgesReboundsPlaysFewerOfThem() {
    ParReport sure = draft(DOGLEG);
    ParReport unsure =
        draft(DOGLEG.withGoals(ParGoals.of(new Player("Unsure", 2, 0.08, 0.12, 0.3))));

    assertThat(reboundsOf(unsure)).isLessThan(reboundsOf(sure));
    assertThat(unsure.score().orElseThrow()).isGreaterThan(sure.score().orElseThrow() + 0.2);
  }

  @Test
  void aFirstFigureFollowsAPaintedCellAndNoOtherEdit() {
    Hole painted = hole("...... .H.... ...... ####z. ...... ...... ..#### ...... ....S. ......");
    ParReport before = draft(DOGLEG);

    assertThat(ScoreForecast.of(DOGLEG, before, painted).orElseThrow())
        .isCloseTo(draft(painted).score().orElseThrow(), within(0.15))
        .isNotEqualTo(before.score().orElseThrow());
    assertThat(ScoreForecast.of(DOGLEG, before, FIRST_PUTT)).isEmpty();
  }

  /**
   * The published rates are those of Broadie's tour players, as Gelman's golf case study gives
   * them.
   */
  @Tag("full")
  @ParameterizedTest
  @CsvSource({"2.9, 96", "4.9, 77", "8, 50", "12, 31", "20.4, 14", "32.4, 6"})
  void tourPuttingIsWithinTenPointsOfThePublishedRates(double feet, int published) {
    String green = ".".repeat(13) + " ";
    Hole hole =
        hole(green.repeat(12)
                + "......H...... "
                + green.repeat(4)
                + "......S...... "
                + green.repeat(2))
            .withPhysics(PhysicsProfile.REAL.with(PhysicsConstant.RAIL_BOUNCE, 0))
            .withTileMetres(feet * FOOT / 5)
            .withGoals(ParGoals.of(new Player("Tour", 1, 0.08, 0)));

    ParReport report = DRAFT.withEffort(SolverEffort.FULL).run(hole, SolverProgress.NONE);

    assertThat(100 * report.ofAudience().orElseThrow().aceChance())
        .isCloseTo(published, within(10.0));
  }

  /** In the mean shot, as the player means it. */
  private static double reboundsOf(ParReport report) {
    PhysicsScene scene = DOGLEG.scene();
    return report.ofAudience().orElseThrow().heat().plays().stream()
            .mapToDouble(
                play ->
                    play.visits()
                        * scene.play(play.shot()).events().stream()
                            .filter(event -> event.kind() == ShotEvent.Kind.WALL)
                            .count())
            .sum()
        / report.score().orElseThrow();
  }
}
