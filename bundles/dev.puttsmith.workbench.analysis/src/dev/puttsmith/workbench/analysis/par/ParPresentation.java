package dev.puttsmith.workbench.analysis.par;

import dev.puttsmith.exchange.report.ParReportText;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Player;
import dev.puttsmith.solver.ParFinding;
import dev.puttsmith.solver.ParReport;
import dev.puttsmith.solver.PlayerReport;
import dev.puttsmith.solver.SolverEffort;
import dev.puttsmith.workbench.core.ParState;
import dev.puttsmith.workbench.core.ReplayRequests.Replay;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;

/**
 * The texts to show about one hole's par, and the actions that are available for it.
 *
 * @param sound whether its text is free of errors, so that it can be checked and edited
 */
record ParPresentation(Hole hole, boolean sound, ParState state) {
  /** The report, unless the hole has changed since. */
  Optional<ParReport> current() {
    return state.report().filter(report -> sound && state.current());
  }

  boolean checkingInFull() {
    return state.running().equals(Optional.of(SolverEffort.FULL));
  }

  boolean canCheckInFull() {
    return sound
        && !checkingInFull()
        && current().filter(report -> report.effort() == SolverEffort.FULL).isEmpty();
  }

  /** Declared against suggested par. */
  String verdict() {
    return current()
        .map(ParReportText::verdict)
        .orElse(hole.par().isPresent() ? "par " + hole.par().getAsInt() : "no par set");
  }

  /** How far the figures can be trusted. */
  String status() {
    if (!sound) {
      return "Has errors";
    }
    if (checkingInFull()) {
      return Math.round(100 * state.progress()) + "%";
    }
    return current()
        .map(report -> report.effort() == SolverEffort.FULL ? "Full check" : "Draft")
        .orElse("Checking…");
  }

  /** The suggested par, if it is not the one in the file. */
  OptionalInt fix() {
    return current()
        .map(ParReport::suggestedPar)
        .filter(par -> !par.equals(hole.par()))
        .orElse(OptionalInt.empty());
  }

  /** What to show when no player has figures. */
  String emptyMessage() {
    if (!sound) {
      return "Par is checked once this hole's errors are mended.";
    }
    return current()
        .map(
            report ->
                report.findings().stream()
                    .map(ParFinding::message)
                    .collect(Collectors.joining("\n")))
        .orElse("Playing the hole…");
  }

  Optional<Replay> bestRoute() {
    return current().flatMap(ParReport::best).map(route -> new Replay("Best route", route.shots()));
  }

  Optional<Replay> regularRoute() {
    return current()
        .flatMap(report -> report.of(Player.REGULAR))
        .map(player -> player.route().stream().map(PlayerReport.Intent::shot).toList())
        .filter(shots -> !shots.isEmpty())
        .map(shots -> new Replay("Regular player's route", shots));
  }
}
