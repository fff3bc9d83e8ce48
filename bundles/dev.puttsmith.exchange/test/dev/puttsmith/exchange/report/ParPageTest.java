package dev.puttsmith.exchange.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Player;
import dev.puttsmith.game.Severity;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.solver.AceMap;
import dev.puttsmith.solver.HeatMap;
import dev.puttsmith.solver.ParReport;
import dev.puttsmith.solver.PlayerReport;
import dev.puttsmith.solver.ShotRoute;
import dev.puttsmith.solver.SolverEffort;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParPageTest {
  private static final String HOSTILE = "\"></title><img src=x onerror=alert(1)> & %s";
  private static final Shot PUTT = new Shot(new Point(0, 2), 0, 3.2, 0);
  private static final PlayerReport REGULAR =
      new PlayerReport(
          Player.REGULAR,
          1.5,
          1.52,
          0.011,
          List.of(6, 2, 0, 0, 1, 0, 1),
          0,
          0.001,
          List.of(new PlayerReport.Intent(PUTT, List.of(new Point(0.1, 0.4)))),
          new HeatMap(
              0.5,
              List.of(
                  new HeatMap.Square(new Point(0, 1), 1.2),
                  new HeatMap.Square(new Point(0, 2), Double.POSITIVE_INFINITY))));
  private static final ParReport PLAYED =
      new ParReport(
          SolverEffort.FULL,
          Player.REGULAR,
          OptionalInt.of(3),
          OptionalInt.of(2),
          Optional.of(new ShotRoute(1, List.of(PUTT))),
          Optional.empty(),
          AceMap.NONE,
          List.of(REGULAR),
          List.of(),
          List.of(),
          1);
  private static final ParReport SEALED =
      new ParReport(
          SolverEffort.FULL,
          Player.REGULAR,
          OptionalInt.empty(),
          OptionalInt.empty(),
          Optional.empty(),
          Optional.empty(),
          AceMap.NONE,
          List.of(),
          List.of(new Point(0, 2)),
          List.of(),
          1);

  @Test
  void theUsersTextStaysText() {
    Hole hole = Hole.of("A", TileMap.of("H . S")).withTitle(HOSTILE).withHint(HOSTILE);
    CheckedHole checked =
        new CheckedHole(
            hole, PLAYED, List.of(new CheckedHole.Remark(Severity.INFO, "ace", HOSTILE)));

    String page = ParPage.of(HOSTILE, List.of(checked, checked));

    assertThat(page)
        .doesNotContain("<img")
        .contains("<h1>\"&gt;&lt;/title&gt;&lt;img src=x onerror=alert(1)&gt; &amp; %s");
  }

  @Test
  void aHoleWithNoRouteHasItsPlanAndLeavesTheSumsOpen() {
    List<CheckedHole> holes = List.of(checked(PLAYED), checked(SEALED));

    assertThat(ParPage.of("Course", holes))
        .contains("No route found; × marks a trap", "Best route: 1 stroke");
    assertThat(ParReportText.sums(holes, List.of("regular"))).containsOnly("-");
  }

  @Test
  void aScorecardAddsUp() {
    assertThat(ParReportText.sums(List.of(checked(PLAYED), checked(PLAYED)), List.of("regular")))
        .containsExactly("6", "4", "2", "3.00");
  }

  @Test
  void theLastColumnOfAHistogramHoldsAllLongerRounds() {
    Histogram histogram = Histogram.of(REGULAR, 5);

    assertThat(histogram.shares()).containsExactly(0.6, 0.2, 0.0, 0.0, 0.2);
    assertThat(histogram.label(4)).isEqualTo("5+");
  }

  @ParameterizedTest
  @CsvSource({"0, 0%", "0.001, <1%", "0.5, 50%", "0.999, >99%", "1, 100%"})
  void aSmallChanceIsNotRoundedAway(double chance, String words) {
    assertThat(ParReportText.percent(chance)).isEqualTo(words);
  }

  @ParameterizedTest
  @CsvSource({"0, 1, 1", "4.2, 5, 1", "5.1, 6, 2", "23, 25, 5"})
  void theAxisEndsOnAGridLineAboveEveryScore(double highest, int top, int step) {
    assertThat(StrokeAxis.upTo(highest)).isEqualTo(new StrokeAxis(top, step));
  }

  private static CheckedHole checked(ParReport report) {
    return new CheckedHole(Hole.of("A", TileMap.of("H . S")), report, List.of());
  }
}
