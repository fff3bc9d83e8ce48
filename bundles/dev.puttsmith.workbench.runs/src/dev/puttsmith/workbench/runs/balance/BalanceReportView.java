package dev.puttsmith.workbench.runs.balance;

import dev.puttsmith.dsl.NumberWording;
import dev.puttsmith.exchange.report.ParReportText;
import dev.puttsmith.exchange.report.PlayerColours;
import dev.puttsmith.solver.balance.BalanceReport;
import dev.puttsmith.solver.balance.BalanceReport.ArtifactImpact;
import dev.puttsmith.solver.balance.BalanceReport.Checkpoint;
import dev.puttsmith.solver.balance.BalanceReport.PlayerResult;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A report as it is shown, with one player highlighted, and its figures as text. */
record BalanceReportView(
    BalanceReport report, PlayerResult chosen, Optional<BalanceReport> previous) {
  /** With the player of this name, or else the first. */
  static BalanceReportView of(
      BalanceReport report, Optional<BalanceReport> previous, String player) {
    return new BalanceReportView(
        report,
        report.players().stream()
            .filter(each -> each.player().name().equals(player))
            .findFirst()
            .orElse(report.players().get(0)),
        previous);
  }

  /** How the same player fared in the previous check. */
  Optional<PlayerResult> before(PlayerResult playerResult) {
    return previous.stream()
        .flatMap(last -> last.players().stream())
        .filter(each -> each.player().name().equals(playerResult.player().name()))
        .findFirst();
  }

  /** "79%", or "71% → 79%". */
  String rateOf(PlayerResult playerResult) {
    return before(playerResult)
            .map(last -> ParReportText.percent(last.winRate()) + " → ")
            .orElse("")
        + ParReportText.percent(playerResult.winRate());
  }

  List<String> names() {
    return report.players().stream().map(each -> each.player().name()).toList();
  }

  int colourOf(PlayerResult playerResult) {
    return PlayerColours.of(playerResult.player().name(), names());
  }

  String basis() {
    return NumberWording.count(report.runs(), "run")
        + " over "
        + NumberWording.count(report.pool(), "hole");
  }

  String winsOf(PlayerResult playerResult) {
    return "%s wins %s of the runs, give or take %d"
        .formatted(
            playerResult.player().name(),
            ParReportText.percent(playerResult.winRate()),
            Math.round(100 * playerResult.margin()));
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
        .formatted(
            nameOf(hole),
            ParReportText.percent(hole.reached()),
            ParReportText.percent(hole.ended()));
  }

  /** Points of win rate, with their sign. */
  static String points(ArtifactImpact impact) {
    long points = Math.round(100 * impact.winRate());
    return impact.measured()
        ? (points > 0 ? "+" : "") + String.valueOf(points).replace('-', '−')
        : "?";
  }

  static String inWords(ArtifactImpact impact) {
    String title = impact.artifact().title();
    return impact.measured()
        ? String.format(
            Locale.ROOT,
            "Starting with %s: %+.1f points of win rate, %+.1f health at the end, %+.2f strokes a hole",
            title,
            100 * impact.winRate(),
            impact.health(),
            impact.strokes())
        : title + " only changes the ghost line, which these players do not use";
  }

  private String nameOf(Checkpoint hole) {
    return "Hole "
        + hole.hole()
        + report.run().encounterAt(hole.hole()).map(boss -> ", " + boss.title()).orElse("");
  }
}
