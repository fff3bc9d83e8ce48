package dev.puttsmith.exchange.report;

import dev.puttsmith.game.Player;
import dev.puttsmith.solver.AceMap;
import dev.puttsmith.solver.ParReport;
import dev.puttsmith.solver.PlayerReport;
import dev.puttsmith.solver.ShotRoute;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The numbers of a par report in words, the same wherever they are shown. */
public final class ParReportText {
  private static final String UNKNOWN = "-";

  private ParReportText() {}

  public static String strokes(double mean) {
    return String.format(Locale.ROOT, "%.2f", mean);
  }

  /** The mean of the rounds played, with its standard error. */
  public static String played(PlayerReport player) {
    return strokes(player.played()) + " ± " + strokes(player.standardError());
  }

  /** "12 in 50,000 shots tried". */
  public static String aces(AceMap aces) {
    return String.format(
        Locale.ROOT,
        "%s in %,d shots tried",
        aces.found() == 0 ? "none" : String.format(Locale.ROOT, "%,d", aces.found()),
        aces.tried());
  }

  /** Why a player has no score: "gives up 40% of rounds". */
  public static String whyNoScore(PlayerReport player) {
    return player.givesUp()
        ? "gives up " + percent(player.giveUpChance()) + " of rounds"
        : "played too few rounds";
  }

  /** A line for each player who has no score. */
  public static List<String> withoutScore(ParReport report) {
    return report.followed().stream()
        .filter(player -> !player.hasScore())
        .map(player -> player.player().name() + " " + whyNoScore(player))
        .toList();
  }

  /** What can happen is never rounded to 0%, nor what can fail to 100%. */
  public static String percent(double chance) {
    long percent = Math.round(100 * chance);
    if (percent == 0 && chance > 0) {
      return "<1%";
    }
    return percent == 100 && chance < 1 ? ">99%" : percent + "%";
  }

  /** Declared against suggested par: "par 3, suggested 2". */
  public static String verdict(ParReport report) {
    OptionalInt declared = report.declaredPar();
    OptionalInt suggested = report.suggestedPar();
    String par = declared.isPresent() ? "par " + declared.getAsInt() : "no par set";
    if (suggested.isEmpty()) {
      return par + ", none suggested";
    }
    return par
        + (declared.equals(suggested) ? ", as suggested" : ", suggested " + suggested.getAsInt())
        + (report.audience().equals(Player.REGULAR) ? "" : " for " + report.audience().name());
  }

  /**
   * A scorecard's row: par, suggested par, best route and each player's score, over these holes.
   */
  public static List<String> sums(List<CheckedHole> holes, List<String> players) {
    List<String> cells = new ArrayList<>();
    cells.add(sum(holes, ParReport::par));
    cells.add(sum(holes, ParReport::suggestedPar));
    cells.add(
        sum(holes, report -> report.best().stream().mapToInt(ShotRoute::strokes).findFirst()));
    for (String name : players) {
      List<PlayerReport> played = holes.stream().flatMap(hole -> hole.of(name).stream()).toList();
      double total = played.stream().mapToDouble(PlayerReport::expected).sum();
      cells.add(played.size() == holes.size() ? strokes(total) : UNKNOWN);
    }
    return cells;
  }

  private static String sum(List<CheckedHole> holes, Function<ParReport, OptionalInt> figure) {
    int[] known =
        holes.stream().flatMapToInt(hole -> figure.apply(hole.report()).stream()).toArray();
    return known.length == holes.size() ? Integer.toString(IntStream.of(known).sum()) : UNKNOWN;
  }
}
