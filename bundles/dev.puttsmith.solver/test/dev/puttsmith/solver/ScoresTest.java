package dev.puttsmith.solver;

import static dev.puttsmith.solver.SolverTestHoles.DOGLEG;
import static dev.puttsmith.solver.SolverTestHoles.EVERYTHING;
import static dev.puttsmith.solver.SolverTestHoles.FIRST_PUTT;
import static dev.puttsmith.solver.SolverTestHoles.draft;
import static dev.puttsmith.solver.SolverTestHoles.hole;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Player;
import dev.puttsmith.game.Round;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsProfile;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScoresTest {
  @Test
  void draftsAgreeWithAnExhaustiveSweep() {
    // By value iteration over a half-tile grid, 720 angles and 64 speeds.
    assertThat(draft(FIRST_PUTT).players().get(0).expected()).isCloseTo(1.31, within(0.06));
    assertThat(draft(DOGLEG).players().get(0).expected()).isCloseTo(2.26, within(0.06));
    assertThat(draft(DOGLEG).suggestedPar()).hasValue(3);
  }

  @Test
  void theBestRouteReplays() {
    for (Hole hole : List.of(DOGLEG, EVERYTHING)) {
      ShotRoute best = draft(hole).best().orElseThrow();

      Round round = Round.replay(hole.scene(), best.shots().stream().map(Stroke::of).toList());

      assertThat(round.holed()).isTrue();
      assertThat(round.strokes()).isEqualTo(best.strokes());
      assertThat(round.turns()).map(Round.Turn::shot).isEqualTo(best.shots());
    }
  }

  @Test
  void aPlayersScoreDoesNotDependOnWhoElsePlays() {
    ParReport all =
        SolverTestHoles.DRAFT.withPlayers(Player.BUILT_IN).run(FIRST_PUTT, SolverProgress.NONE);

    assertThat(all.players()).map(PlayerReport::expected).isSorted();
    assertThat(all.of(Player.REGULAR)).isEqualTo(draft(FIRST_PUTT).of(Player.REGULAR));
  }

  @Test
  void waterIsCounted() {
    PlayerReport bridge = draft(hole("~H~ ~.~ ~.~ ~.~ ~.~ ~.~ ~.~ ~S~")).players().get(0);

    assertThat(bridge.waterChance()).isBetween(0.01, 0.5);
    assertThat(bridge.played()).isCloseTo(bridge.predicted(), within(4 * bridge.standardError()));
  }

  /** On an open green: the chance is an integral over the errors in aim and in speed. */
  @ParameterizedTest
  @ValueSource(ints = {5, 10, 20})
  void theChanceOfOnePuttAgreesWithAnIntegral(int feet) {
    Player tour = new Player("Tour", 1, 0.04, 0);
    int tiles = 5;
    double distance = feet * 0.3048;
    String green = ".".repeat(13) + " ";
    Hole hole =
        hole(green.repeat(12)
                + "......H...... "
                + green.repeat(tiles - 1)
                + "......S...... "
                + green.repeat(2))
            .withPhysics(
                PhysicsProfile.REAL
                    .with(PhysicsConstant.RAIL_BOUNCE, 0)
                    .with(PhysicsConstant.LIP_TURN, 0)
                    .with(PhysicsConstant.LIP_LOSS, 0))
            .withTileMetres(distance / tiles);

    PlayerReport report =
        ParCheck.full()
            .uncached()
            .withPlayers(List.of(tour))
            .run(hole, SolverProgress.NONE)
            .players()
            .get(0);

    double chance = chanceOfOnePutt(distance, report.route().get(0).shot().speed());
    double best =
        IntStream.range(50, 400)
            .mapToDouble(speed -> chanceOfOnePutt(distance, speed / 100.0))
            .max()
            .orElseThrow();
    assertThat(report.aceChance()).isCloseTo(chance, within(0.03));
    assertThat(chance).isGreaterThan(best - 0.04);
  }

  private static double chanceOfOnePutt(double distance, double meant) {
    double friction = 0.549;
    double cup = 0.054;
    double step = 0.04;
    double chance = 0;
    for (double aim = -4 + step / 2; aim < 4; aim += step) {
      double offset = distance * Math.sin(Math.toRadians(aim));
      double abreast = distance * Math.cos(Math.toRadians(aim));
      for (double pace = -4 + step / 2; pace < 4 && Math.abs(offset) < cup; pace += step) {
        double speed = meant * (1 + 0.04 * pace);
        double roll = speed * speed / (2 * friction);
        boolean reaches = roll > abreast - Math.sqrt(cup * cup - offset * offset);
        boolean drops =
            Math.sqrt(Math.max(0, 2 * friction * (roll - abreast)))
                <= 1.63 * (1 - offset * offset / (cup * cup));
        chance +=
            reaches && drops
                ? Math.exp(-(aim * aim + pace * pace) / 2) / (2 * Math.PI) * step * step
                : 0;
      }
    }
    return chance;
  }
}
