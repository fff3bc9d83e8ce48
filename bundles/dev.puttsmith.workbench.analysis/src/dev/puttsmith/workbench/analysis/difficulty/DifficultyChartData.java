package dev.puttsmith.workbench.analysis.difficulty;

import dev.puttsmith.exchange.report.ParReportText;
import dev.puttsmith.exchange.report.StrokeAxis;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Player;
import dev.puttsmith.game.Severity;
import dev.puttsmith.solver.ParReport;
import dev.puttsmith.solver.PlayerReport;
import dev.puttsmith.solver.SolverEffort;
import dev.puttsmith.workbench.core.ParState;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the chart shows: a column for each hole, in the order of play. */
record DifficultyChartData(List<Column> columns) {
  /** One hole, and where its check stands. */
  record Column(Hole hole, boolean playable, ParState state) {
    /** After an edit this is the last report, until the new one comes. */
    Optional<ParReport> report() {
      return state.report().filter(report -> playable);
    }

    OptionalInt par() {
      return hole.par().isPresent()
          ? hole.par()
          : report().map(ParReport::suggestedPar).orElse(OptionalInt.empty());
    }

    List<PlayerReport> players() {
      return report().map(ParReport::players).orElse(List.of());
    }

    OptionalDouble expectedOf(String name) {
      return players().stream()
          .filter(each -> each.player().name().equals(name))
          .mapToDouble(PlayerReport::expected)
          .findFirst();
    }

    boolean faulty() {
      return !playable
          || state.problems().stream().anyMatch(problem -> problem.severity() == Severity.ERROR);
    }

    boolean checkedInFull() {
      return state.current()
          && report().filter(report -> report.effort() == SolverEffort.FULL).isPresent();
    }

    boolean checkingInFull() {
      return state.running().equals(Optional.of(SolverEffort.FULL));
    }

    String inWords() {
      String verdict =
          playable ? report().map(ParReportText::verdict).orElse("not checked yet") : "has errors";
      return players().stream()
          .map(each -> "\n" + each.player().name() + " " + ParReportText.strokes(each.expected()))
          .collect(Collectors.joining("", hole.title() + ": " + verdict, ""));
    }
  }

  /** All who have a score on some hole, the built-in players first. */
  List<String> players() {
    List<String> seen =
        columns.stream()
            .flatMap(column -> column.players().stream())
            .map(each -> each.player().name())
            .toList();
    return Stream.concat(
            Player.BUILT_IN.stream().map(Player::name).filter(seen::contains), seen.stream())
        .distinct()
        .toList();
  }

  StrokeAxis axis() {
    DoubleStream pars =
        columns.stream().flatMapToInt(column -> column.par().stream()).asDoubleStream();
    DoubleStream scores =
        columns.stream()
            .flatMap(column -> column.players().stream())
            .mapToDouble(PlayerReport::expected);
    return StrokeAxis.upTo(DoubleStream.concat(pars, scores).max().orElse(1));
  }

  /** "par 28"; just "par" while a hole has none. */
  String parLabel() {
    int[] pars = columns.stream().flatMapToInt(column -> column.par().stream()).toArray();
    return pars.length == columns.size() ? "par " + IntStream.of(pars).sum() : "par";
  }

  /** A player's name, with their round's expected score once every hole has one. */
  String labelOf(String name) {
    double[] scores =
        columns.stream().flatMapToDouble(column -> column.expectedOf(name).stream()).toArray();
    return scores.length == columns.size()
        ? name + " " + ParReportText.strokes(DoubleStream.of(scores).sum())
        : name;
  }

  boolean canCheckInFull() {
    return columns.stream().anyMatch(column -> column.playable() && !column.checkedInFull());
  }

  /** The share of the course that is checked in full, for as long as a full check runs. */
  OptionalDouble progress() {
    if (columns.stream().noneMatch(Column::checkingInFull)) {
      return OptionalDouble.empty();
    }
    return columns.stream()
        .filter(column -> column.checkingInFull() || column.checkedInFull())
        .mapToDouble(column -> column.checkingInFull() ? column.state().progress() : 1)
        .average();
  }

  String status() {
    long full = columns.stream().filter(Column::checkedInFull).count();
    if (columns.isEmpty()) {
      return "";
    }
    if (full == columns.size()) {
      return "Full check";
    }
    return full == 0 && progress().isEmpty()
        ? "Draft"
        : full + " of " + columns.size() + " in full";
  }
}
