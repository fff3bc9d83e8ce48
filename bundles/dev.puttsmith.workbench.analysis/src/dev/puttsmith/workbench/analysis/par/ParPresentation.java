package dev.puttsmith.workbench.analysis.par;

import dev.puttsmith.exchange.report.ParReportText;
import dev.puttsmith.game.Hole;
import dev.puttsmith.solver.ParFinding;
import dev.puttsmith.solver.ParReport;
import dev.puttsmith.solver.PlayerReport;
import dev.puttsmith.solver.SolverEffort;
import dev.puttsmith.workbench.core.ParState;
import dev.puttsmith.workbench.core.ReplayRequests.Replay;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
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

  /** How the last edit changed the score, and how far the figures can be trusted. */
  String status() {
    if (!sound) {
      return "Has errors";
    }
    if (checkingInFull()) {
      return Math.round(100 * state.progress()) + "%";
    }
    String effort =
        current()
            .map(report -> report.effort() == SolverEffort.FULL ? "In full" : "Draft")
            .orElse("Checking…");
    return change().isEmpty() ? effort : change() + "  " + effort;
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

  Optional<Replay> forgivingRoute() {
    return current()
        .flatMap(ParReport::ofAudience)
        .map(player -> player.route().stream().map(PlayerReport.Intent::shot).toList())
        .filter(shots -> !shots.isEmpty())
        .map(shots -> new Replay("Most forgiving route", shots));
  }

  Optional<Replay> skip() {
    return current()
        .flatMap(report -> report.skips().stream().findFirst())
        .map(route -> new Replay("A skip", route.shots()));
  }

  /** How the last edit changed the audience's score; empty text if that is not known. */
  String change() {
    OptionalDouble now = current().map(ParReport::score).orElse(state.forecast());
    if (!sound || now.isEmpty() || state.scoreBefore().isEmpty()) {
      return "";
    }
    return String.format(
        Locale.ROOT,
        "%.2f → %s%.2f",
        state.scoreBefore().getAsDouble(),
        current().isPresent() ? "" : "~",
        now.getAsDouble());
  }

  /**
   * The par that a designer most likely wants: the declared one, unless it is that already. Empty
   * for the goals.
   */
  OptionalInt likelyWish() {
    if (hole.goals().isStated()) {
      return OptionalInt.empty();
    }
    int plays = state.report().map(ParReport::suggestedPar).orElse(OptionalInt.empty()).orElse(2);
    int declared = Math.max(2, hole.par().orElse(plays));
    return OptionalInt.of(declared == plays ? plays + 1 : declared);
  }
}
