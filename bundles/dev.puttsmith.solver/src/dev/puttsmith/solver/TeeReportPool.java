package dev.puttsmith.solver;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** Joins the reports from a hole's tees, each of which a round is as likely to start from. */
final class TeeReportPool {
  private TeeReportPool() {}

  /** Routes, aces and the heat map are those from the first tee. */
  static ParReport of(List<ParReport> reports) {
    ParReport first = reports.get(0);
    if (reports.size() == 1) {
      return first;
    }
    List<PlayerReport> players = new ArrayList<>();
    for (PlayerReport player : first.followed()) {
      List<PlayerReport> all =
          reports.stream()
              .flatMap(report -> report.followed().stream())
              .filter(other -> other.player().equals(player.player()))
              .toList();
      if (all.size() == reports.size()) {
        players.add(pooled(all));
      }
    }
    boolean sound = reports.stream().allMatch(report -> report.suggestedPar().isPresent());
    return new ParReport(
        first.effort(),
        first.audience(),
        OptionalInt.empty(),
        players.stream()
            .filter(report -> sound && report.player().equals(first.audience()))
            .mapToInt(audience -> ParFindingRules.suggestedPar(audience.expected()))
            .findFirst(),
        first.best(),
        first.forgiving(),
        first.aces(),
        players,
        reports.stream().flatMap(report -> report.traps().stream()).distinct().toList(),
        reports.stream()
            .flatMap(report -> report.findings().stream())
            .distinct()
            .sorted(Comparator.comparing(ParFinding::kind))
            .toList(),
        reports.stream().mapToLong(ParReport::work).sum());
  }

  /** Each tee's rounds are scaled to the number that the least played one has. */
  private static PlayerReport pooled(List<PlayerReport> all) {
    double rounds = all.stream().mapToInt(PlayerReport::rounds).min().orElseThrow();
    ToIntFunction<ToIntFunction<PlayerReport>> total =
        count ->
            (int)
                Math.round(
                    all.stream()
                        .mapToDouble(each -> count.applyAsInt(each) * rounds / each.rounds())
                        .sum());
    int longest = all.stream().mapToInt(each -> each.scores().size()).max().orElseThrow();
    return new PlayerReport(
        all.get(0).player(),
        mean(all, PlayerReport::predicted),
        mean(all, PlayerReport::played),
        Math.sqrt(mean(all, each -> each.standardError() * each.standardError()) / all.size()),
        IntStream.range(0, longest)
            .mapToObj(
                i -> total.applyAsInt(each -> i < each.scores().size() ? each.scores().get(i) : 0))
            .toList(),
        total.applyAsInt(PlayerReport::givenUp),
        mean(all, PlayerReport::waterChance),
        all.get(0).route(),
        all.get(0).heat());
  }

  private static double mean(List<PlayerReport> all, ToDoubleFunction<PlayerReport> figure) {
    return all.stream().mapToDouble(figure).average().orElseThrow();
  }
}
