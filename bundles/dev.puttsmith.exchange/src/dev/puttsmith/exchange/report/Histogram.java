package dev.puttsmith.exchange.report;

import dev.puttsmith.solver.ParReport;
import dev.puttsmith.solver.PlayerReport;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How a player's rounds came out.
 *
 * @param shares of the rounds with 1, 2, 3… strokes; the last holds all the longer ones too
 */
public record Histogram(List<Double> shares) {
  private static final int FEWEST_COLUMNS = 5;
  private static final int MOST_COLUMNS = 30;
  private static final int ABOVE_PAR = 3;

  /** One width for all of a hole's players, so that their histograms compare. */
  public static int columnsFor(ParReport report) {
    int par = Math.max(report.par().orElse(0), report.suggestedPar().orElse(0));
    return Math.max(FEWEST_COLUMNS, Math.min(MOST_COLUMNS, par + ABOVE_PAR));
  }

  public static Histogram of(PlayerReport player, int columns) {
    int[] counts = new int[columns];
    for (int score = 0; score < player.scores().size(); score++) {
      counts[Math.min(score, columns - 1)] += player.scores().get(score);
    }
    double rounds = player.rounds();
    return new Histogram(IntStream.of(counts).mapToObj(count -> count / rounds).toList());
  }

  /** The strokes that a column stands for: "3", or "6+" for the last. */
  public String label(int column) {
    return (column + 1) + (column == shares.size() - 1 ? "+" : "");
  }

  /** Whether there is room to label a column, when only so many labels fit. */
  public boolean labelled(int column, int room) {
    int every = (shares.size() + room - 1) / room;
    return (shares.size() - 1 - column) % every == 0;
  }
}
