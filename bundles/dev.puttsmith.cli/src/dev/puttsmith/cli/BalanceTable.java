package dev.puttsmith.cli;

import dev.puttsmith.dsl.NumberWording;
import dev.puttsmith.game.runs.Artifact;
import dev.puttsmith.game.runs.Gear;
import dev.puttsmith.solver.balance.BalanceReport;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What {@code balance} prints for people: tables with columns for each player. */
final class BalanceTable {
  private BalanceTable() {}

  static String of(BalanceReport report) {
    List<String> lines = new ArrayList<>();
    lines.add(heading(report));
    lines.add("");
    lines.addAll(wins(report));
    lines.add("");
    lines.add("Mean health after each hole, and the share of all runs that end on it");
    lines.addAll(holes(report));
    if (!report.players().get(0).artifacts().isEmpty()) {
      lines.add("");
      lines.add("What starting with it adds to the win rate, and to the strokes of a hole");
      lines.addAll(artifacts(report));
    }
    return lines.stream().map(line -> line.stripTrailing() + "\n").collect(Collectors.joining());
  }

  private static String heading(BalanceReport report) {
    String gear =
        Stream.of(report.loadout().golfer(), report.loadout().club())
            .flatMap(Optional::stream)
            .map(Gear::title)
            .collect(Collectors.joining(" and "));
    return TerminalText.printable(
        "%s: %s a player, over a pool of %s%s"
            .formatted(
                report.run().title(),
                NumberWording.count(report.runs(), "run"),
                NumberWording.count(report.pool(), "hole"),
                gear.isEmpty() ? "" : ", with " + gear));
  }

  private static List<String> wins(BalanceReport report) {
    List<List<String>> rows = new ArrayList<>(List.of(List.of("Player", "Wins", "")));
    for (BalanceReport.PlayerResult it : report.players()) {
      rows.add(
          List.of(
              it.player().name(),
              number("%.0f%%", 100 * it.winRate()),
              number("± %.0f", 100 * it.margin())));
    }
    return ColumnAligner.align(rows);
  }

  private static List<String> holes(BalanceReport report) {
    List<List<String>> rows = new ArrayList<>(List.of(header("Hole", "ends", report)));
    for (int index = 0; index < report.run().holes(); index++) {
      Optional<String> boss = report.run().encounterAt(index + 1).map(it -> " " + it.title());
      List<String> row =
          new ArrayList<>(List.of(index + 1 + TerminalText.printable(boss.orElse(""))));
      for (BalanceReport.PlayerResult playerResult : report.players()) {
        BalanceReport.Checkpoint hole = playerResult.holes().get(index);
        row.add(hole.meanHealth() == 0 ? "·" : number("%.1f", hole.meanHealth()));
        row.add(hole.ended() == 0 ? "·" : number("%.1f%%", 100 * hole.ended()));
      }
      rows.add(row);
    }
    return ColumnAligner.align(rows);
  }

  /** In the order of their worth to the audience, or else to the only one. */
  private static List<String> artifacts(BalanceReport report) {
    List<List<String>> rows = new ArrayList<>(List.of(header("Artifact", "strokes", report)));
    BalanceReport.PlayerResult leader =
        report.players().stream()
            .filter(it -> it.player().equals(report.run().recipe().audience()))
            .findFirst()
            .orElse(report.players().get(0));
    for (BalanceReport.ArtifactImpact first : leader.artifacts()) {
      Artifact artifact = first.artifact();
      List<String> row = new ArrayList<>();
      row.add(TerminalText.printable(artifact.title()) + (artifact.bad() ? " (bad)" : ""));
      for (BalanceReport.PlayerResult playerResult : report.players()) {
        BalanceReport.ArtifactImpact impact = playerResult.worthOf(artifact);
        row.add(impact.measured() ? number("%+.1f%%", 100 * impact.winRate()) : "unknown");
        row.add(impact.strokes() == 0 ? "·" : number("%+.2f", impact.strokes()));
      }
      rows.add(row);
    }
    return ColumnAligner.align(rows);
  }

  private static List<String> header(String first, String second, BalanceReport report) {
    List<String> header = new ArrayList<>(List.of(first));
    report.players().forEach(it -> header.addAll(List.of("  " + it.player().name(), second)));
    return header;
  }

  private static String number(String format, double value) {
    return String.format(Locale.ROOT, format, value);
  }
}
