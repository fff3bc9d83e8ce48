package dev.puttsmith.workbench.balance;

import dev.puttsmith.dsl.Wording;
import dev.puttsmith.exchange.report.Figures;
import dev.puttsmith.exchange.report.PlayerColours;
import dev.puttsmith.solver.balance.BalanceReport;
import dev.puttsmith.solver.balance.BalanceReport.Checkpoint;
import dev.puttsmith.solver.balance.BalanceReport.Showing;
import dev.puttsmith.solver.balance.BalanceReport.Worth;
import java.util.List;
import java.util.Locale;

/** A report as it is shown, with one player highlighted, and its figures as text. */
record Reading(BalanceReport report, Showing chosen) {
  /** With the player of this name, or else the first. */
  static Reading of(BalanceReport report, String player) {
    return new Reading(
        report,
        report.players().stream()
            .filter(each -> each.player().name().equals(player))
            .findFirst()
            .orElse(report.players().get(0)));
  }

  List<String> names() {
    return report.players().stream().map(each -> each.player().name()).toList();
  }

  int colourOf(Showing showing) {
    return PlayerColours.of(showing.player().name(), names());
  }

  String basis() {
    return Wording.count(report.runs(), "run") + " over " + Wording.count(report.pool(), "hole");
  }

  String winsOf(Showing showing) {
    return "%s wins %s of the runs, give or take %d"
        .formatted(
            showing.player().name(),
            Figures.percent(showing.winRate()),
            Math.round(100 * showing.margin()));
  }

  /** For the hole at this place, counted from 0. */
  String healthAt(int place) {
    Checkpoint hole = chosen.holes().get(place);
    String health =
        hole.meanHealth() == 0
            ? "no run gets past it"
            : String.format(
                Locale.ROOT,
                "%.1f health after it; four in five have %d to %d",
                hole.meanHealth(),
                hole.lowHealth(),
                hole.highHealth());
    return nameOf(hole) + ": " + health;
  }

  String endsAt(int place) {
    Checkpoint hole = chosen.holes().get(place);
    return "%s: %s of the runs reach it, and %s end here"
        .formatted(nameOf(hole), Figures.percent(hole.reached()), Figures.percent(hole.ended()));
  }

  /** Points of win rate, with their sign. */
  static String points(Worth worth) {
    long points = Math.round(100 * worth.winRate());
    return worth.measured()
        ? (points > 0 ? "+" : "") + String.valueOf(points).replace('-', '−')
        : "?";
  }

  static String inWords(Worth worth) {
    String title = worth.artifact().title();
    return worth.measured()
        ? String.format(
            Locale.ROOT,
            "Starting with %s: %+.1f points of win rate, %+.1f health at the end, %+.2f strokes a hole",
            title,
            100 * worth.winRate(),
            worth.health(),
            worth.strokes())
        : title + " only changes the ghost line, which these players do not use";
  }

  private String nameOf(Checkpoint hole) {
    return "Hole "
        + hole.hole()
        + report.run().encounterAt(hole.hole()).map(boss -> ", " + boss.title()).orElse("");
  }
}
