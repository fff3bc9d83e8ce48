package dev.puttsmith.workbench.analysis.difficulty;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Player;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.solver.AceMap;
import dev.puttsmith.solver.HeatMap;
import dev.puttsmith.solver.ParReport;
import dev.puttsmith.solver.PlayerReport;
import dev.puttsmith.solver.SolverEffort;
import dev.puttsmith.workbench.core.ParState;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.swt.graphics.Rectangle;
import org.junit.jupiter.api.Test;

class DifficultyChartDataTest {
  private static final Hole HOLE = Hole.of("A", TileMap.of("H . S"));

  @Test
  void totalsAreGivenOnlyForWhatEveryHoleHas() {
    DifficultyChartData course =
        new DifficultyChartData(
            List.of(
                checked(SolverEffort.DRAFT, Player.REGULAR),
                checked(SolverEffort.FULL, Player.EXPERT, Player.REGULAR)));

    assertThat(course.players()).containsExactly("expert", "regular");
    assertThat(course.labelOf("regular")).isEqualTo("regular 3.00");
    assertThat(course.labelOf("expert")).isEqualTo("expert");
    assertThat(course.parLabel()).isEqualTo("par 4");
    assertThat(course.status()).isEqualTo("1 of 2 in full");
    assertThat(course.progress()).isEmpty();
  }

  @Test
  void progressCountsTheHolesThatAreDone() {
    ParState halfway =
        new ParState(Optional.empty(), false, Optional.of(SolverEffort.FULL), 0.5, List.of());
    DifficultyChartData course =
        new DifficultyChartData(
            List.of(
                checked(SolverEffort.FULL, Player.REGULAR),
                new DifficultyChartData.Column(HOLE, true, halfway)));

    assertThat(course.progress()).hasValue(0.75);
  }

  @Test
  void aHoleWithErrorsShowsNoOldFigures() {
    DifficultyChartData.Column broken =
        new DifficultyChartData.Column(
            HOLE, false, checked(SolverEffort.FULL, Player.REGULAR).state());

    assertThat(broken.players()).isEmpty();
    assertThat(broken.inWords()).isEqualTo("A: has errors");
    assertThat(new DifficultyChartData(List.of(broken)).canCheckInFull()).isFalse();
  }

  @Test
  void aClickFindsItsColumn() {
    DifficultyChartData course =
        new DifficultyChartData(Collections.nCopies(4, checked(SolverEffort.DRAFT)));
    DifficultyChart chart = new DifficultyChart(course, new Rectangle(0, 0, 436, 100));

    assertThat(IntStream.of(27, 28, 128, 427, 428).map(x -> chart.holeAt(x).orElse(-1)))
        .containsExactly(-1, 0, 1, 3, -1);
  }

  private static DifficultyChartData.Column checked(SolverEffort effort, Player... players) {
    List<PlayerReport> reports =
        Stream.of(players)
            .map(
                player ->
                    new PlayerReport(
                        player,
                        1.5,
                        1.5,
                        0,
                        List.of(1, 1),
                        0,
                        0,
                        List.of(),
                        new HeatMap(1, List.of())))
            .toList();
    ParReport report =
        new ParReport(
            effort,
            Player.REGULAR,
            OptionalInt.empty(),
            OptionalInt.of(2),
            Optional.empty(),
            Optional.empty(),
            AceMap.NONE,
            reports,
            List.of(),
            List.of(),
            1);
    return new DifficultyChartData.Column(
        HOLE, true, new ParState(Optional.of(report), true, Optional.empty(), 0, List.of()));
  }
}
