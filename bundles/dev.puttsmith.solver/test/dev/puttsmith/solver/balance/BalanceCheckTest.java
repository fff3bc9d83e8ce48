package dev.puttsmith.solver.balance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.EffectsDials;
import dev.puttsmith.game.EncounterDials;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Player;
import dev.puttsmith.game.RunDials;
import dev.puttsmith.game.SeededRandom;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.pieces.HoleRecipe;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.game.pieces.PieceRole;
import dev.puttsmith.game.runs.Artifact;
import dev.puttsmith.game.runs.Encounter;
import dev.puttsmith.game.runs.Rulebook;
import dev.puttsmith.game.runs.Run;
import dev.puttsmith.game.runs.RunShot;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.ShotOutcome;
import dev.puttsmith.solver.RecordedRound;
import dev.puttsmith.solver.SolverProgress;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

class BalanceCheckTest {
  private static final Artifact BIG_CUP = artifact("BigCup", false, EffectsDials.CUP, 3);
  private static final Artifact TINY_CUP = artifact("TinyCup", true, EffectsDials.CUP, 0.4);
  private static final Artifact HEART = artifact("Heart", false, EffectsDials.HEALTH, 6);
  private static final Artifact GLASSES = artifact("Glasses", false, EffectsDials.GUIDE, 2);
  private static final HoleRecipe LANE =
      new HoleRecipe(
          List.of(
              piece(PieceRole.START, "#...#\n#...#\n#...#\n#.S.#\n#####\n"),
              piece(PieceRole.GREEN, "#...#\n#...#\n#...#\n#...#\n#...#\n"),
              piece(PieceRole.FINISH, "#####\n#.H.#\n#...#\n#...#\n#...#\n")),
          1,
          3,
          5,
          List.of(),
          List.of(),
          false,
          PhysicsProfile.TOY,
          1,
          Theme.TOY);
  private static final Dials HARSH =
      Dials.NONE
          .with(RunDials.HOLES, 6)
          .with(RunDials.HEALTH, 7)
          .with(RunDials.REFUND, 0)
          .with(RunDials.WHEEL_HEALTH, 1);
  private static final BalanceCheck BALANCE =
      balance(HARSH, List.of(), BIG_CUP, TINY_CUP, HEART, GLASSES).withSize(300, 1);
  private static final BalanceReport REPORT = BALANCE.measure(SolverProgress.NONE);

  @Test
  void betterPlayersWinMore() {
    assertThat(REPORT.players())
        .extracting(BalanceReport.PlayerResult::winRate)
        .isSortedAccordingTo(Comparator.reverseOrder())
        .doesNotHaveDuplicates();
  }

  @Test
  void everyRunIsWonOrEndsOnOneHole() {
    for (BalanceReport.PlayerResult playerResult : REPORT.players()) {
      double left = 1;
      for (BalanceReport.Checkpoint hole : playerResult.holes()) {
        assertThat(hole.reached()).isCloseTo(left, within(1e-9));
        assertThat(hole.lowHealth()).isLessThanOrEqualTo(hole.highHealth());
        left -= hole.ended();
      }
      assertThat(playerResult.winRate()).isCloseTo(left, within(1e-9));
    }
  }

  @Test
  void artifactsAreWorthWhatTheyDoInPlay() {
    BalanceReport.PlayerResult regular = REPORT.players().get(1);

    assertThat(regular.worthOf(BIG_CUP).strokes()).isLessThan(-0.1);
    assertThat(regular.worthOf(BIG_CUP).winRate()).isPositive();
    assertThat(regular.worthOf(TINY_CUP).strokes()).isPositive();
    assertThat(regular.worthOf(TINY_CUP).winRate()).isNegative();
    assertThat(regular.worthOf(HEART).strokes()).isZero();
    assertThat(regular.worthOf(HEART).winRate()).isPositive();
    assertThat(regular.worthOf(GLASSES).measured()).isFalse();
  }

  @Test
  void anEncounterIsWonAtItsOddsInAsManyTriesAsHealthAllows() {
    Dials stakes = Dials.NONE.with(EncounterDials.ODDS, 0.3).with(EncounterDials.DAMAGE, 4);
    Run.ScheduledEncounter scheduled =
        new Run.ScheduledEncounter(
            1, new Encounter("Rival", "Rival", "", Encounter.Kind.PONG, stakes));

    BalanceReport report =
        balance(HARSH.with(RunDials.HOLES, 1), List.of(scheduled)).measure(SolverProgress.NONE);

    assertThat(report.pool()).isZero();
    assertThat(report.players().get(0).winRate()).isCloseTo(1 - 0.7 * 0.7, within(0.04));
  }

  @Test
  void threadsChangeNothing() {
    BalanceCheck regular = BALANCE.withPlayers(List.of(Player.REGULAR)).withThreads(1);

    assertThat(regular.measure(SolverProgress.NONE).players())
        .containsExactly(REPORT.players().get(1));
  }

  @Test
  void progressRisesUntilItIsCancelled() {
    List<Double> shares = new CopyOnWriteArrayList<>();
    SolverProgress impatient =
        new SolverProgress() {
          @Override
          public void reached(double share) {
            shares.add(share);
          }

          @Override
          public boolean cancelled() {
            return shares.size() >= 2;
          }
        };

    assertThatThrownBy(() -> BALANCE.measure(impatient)).isInstanceOf(CancellationException.class);
    assertThat(shares).hasSize(2).isSorted().allMatch(share -> share > 0 && share < 1);
  }

  @Test
  void severalArtifactsAddTheStrokesThatEachSavedAlone() {
    RecordedRoundPool roundPool =
        new RecordedRoundPool(
            cards(5), Map.of("BigCup", cards(3), "Heart", cards(4), "TinyCup", cards(8)));

    assertThat(roundPool.draw(List.of(BIG_CUP), new SeededRandom(1))).hasSize(3);
    assertThat(roundPool.draw(List.of(BIG_CUP, HEART), new SeededRandom(1))).hasSize(2);
    assertThat(roundPool.draw(List.of(TINY_CUP, GLASSES, HEART), new SeededRandom(1))).hasSize(7);
  }

  private static List<RecordedRound> cards(int strokes) {
    List<RunShot> swings =
        new ArrayList<>(Collections.nCopies(strokes, new RunShot(ShotOutcome.REST, 0)));
    swings.set(strokes - 1, new RunShot(ShotOutcome.HOLED, 0));
    return List.of(new RecordedRound(swings));
  }

  private static BalanceCheck balance(
      Dials dials, List<Run.ScheduledEncounter> meetings, Artifact... artifacts) {
    Run run = new Run("Lane", "Lane", "", Optional.empty(), LANE, dials, meetings);
    Rulebook rules =
        new Rulebook(List.of(run), List.of(), List.of(), List.of(artifacts), List.of());
    return BalanceCheck.of(rules, run).withThreads(2).uncached();
  }

  private static Piece piece(PieceRole role, String rows) {
    return new Piece(
        Hole.of(role.name(), TileMap.of(rows)), role, List.of(), 1, false, false, List.of());
  }

  private static Artifact artifact(String name, boolean bad, Dial dial, double value) {
    return new Artifact(name, name, "", bad, Dials.NONE.with(dial, value), Optional.empty());
  }
}
