package dev.puttsmith.cli;

import dev.puttsmith.dsl.NumberWording;
import dev.puttsmith.exchange.report.CheckedHole;
import dev.puttsmith.exchange.report.Histogram;
import dev.puttsmith.exchange.report.ParReportText;
import dev.puttsmith.game.Hole;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.solver.ParReport;
import dev.puttsmith.solver.PlayerReport;
import dev.puttsmith.solver.ShotRoute;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What {@code par} prints for people. */
final class ParTable {
  private static final String BARS = "▁▂▃▄▅▆▇█";

  private ParTable() {}

  static String of(CheckedHole checked) {
    ParReport report = checked.report();
    Hole hole = checked.hole();
    String title =
        hole.title().equals(hole.name()) ? "" : " \"" + TerminalText.printable(hole.title()) + "\"";
    List<String> lines = new ArrayList<>();
    lines.add(hole.name() + title + ": " + ParReportText.verdict(report));
    lines.addAll(players(report));
    ParReportText.withoutScore(report).forEach(line -> lines.add(TerminalText.printable(line)));
    report.best().ifPresent(route -> lines.addAll(route("Best route", route)));
    report
        .forgiving()
        .filter(route -> !report.best().equals(Optional.of(route)))
        .ifPresent(route -> lines.addAll(route("Most forgiving route", route)));
    report.skips().forEach(route -> lines.addAll(route("A skip", route)));
    if (report.aces().tried() > 0) {
      lines.add("Aces: " + ParReportText.aces(report.aces()));
    }
    checked
        .remarks()
        .forEach(
            remark ->
                lines.add(
                    TerminalText.printable(
                        "%s: %s [%s]"
                            .formatted(
                                remark.severity().word(), remark.message(), remark.code()))));
    return String.join("\n  ", lines) + "\n";
  }

  /** A row for each hole, and their sums. */
  static String scorecard(List<CheckedHole> holes) {
    List<String> players = CheckedHole.playersOn(holes);
    List<List<String>> rows = new ArrayList<>();
    rows.add(
        Stream.concat(Stream.of("Hole", "Par", "Suggested", "Best"), players.stream()).toList());
    holes.forEach(hole -> rows.add(row(hole.hole().name(), List.of(hole), players)));
    rows.add(row("Total", holes, players));
    return String.join("\n", ColumnAligner.align(rows)) + "\n";
  }

  private static List<String> row(String label, List<CheckedHole> holes, List<String> players) {
    return Stream.concat(Stream.of(label), ParReportText.sums(holes, players).stream()).toList();
  }

  private static List<String> players(ParReport report) {
    if (report.players().isEmpty()) {
      return List.of();
    }
    int columns = Histogram.columnsFor(report);
    List<List<String>> rows = new ArrayList<>();
    rows.add(
        List.of("Player", "Expected", "Played", "Ace", "Water", "Scores 1 to " + columns + "+"));
    for (PlayerReport player : report.players()) {
      rows.add(
          List.of(
              player.player().name(),
              ParReportText.strokes(player.expected()),
              ParReportText.played(player),
              ParReportText.percent(player.aceChance()),
              ParReportText.percent(player.waterChance()),
              bars(Histogram.of(player, columns))));
    }
    return ColumnAligner.align(rows);
  }

  private static String bars(Histogram histogram) {
    return histogram.shares().stream()
        .map(
            share ->
                share == 0
                    ? "·"
                    : String.valueOf(BARS.charAt((int) Math.ceil(share * BARS.length()) - 1)))
        .collect(Collectors.joining(" "));
  }

  /** Each shot is given as the options of {@code shot}, to be pasted there. */
  private static List<String> route(String title, ShotRoute route) {
    List<String> lines = new ArrayList<>();
    lines.add(title + ", " + NumberWording.count(route.strokes(), "stroke") + ":");
    for (Shot shot : route.shots()) {
      lines.add(
          "  --from %s --angle %s --speed %s%s"
                  .formatted(
                      TerminalText.place(shot.from()),
                      NumberWording.exact(shot.angle()),
                      NumberWording.exact(shot.speed()),
                      shot.time() == 0 ? "" : " --time " + NumberWording.exact(shot.time()))
              + (shot.state().isEmpty() ? "" : " --state " + shot.state()));
    }
    return lines;
  }
}
