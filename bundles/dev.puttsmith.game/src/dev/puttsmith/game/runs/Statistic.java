package dev.puttsmith.game.runs;

/** What is counted over all of a player's runs. */
public enum Statistic {
  HOLES_COMPLETED("holesCompleted", "Holes completed", Tally.SUM),
  RUNS_PLAYED("runsPlayed", "Runs played", Tally.SUM),
  WINS("wins", "Wins", Tally.SUM),
  FAILURES("failures", "Failures", Tally.SUM),
  FURTHEST_HOLE("furthestHole", "Furthest hole", Tally.HIGHEST),
  FEWEST_PUTTS("fewestPutts", "Best low-putt win", Tally.LOWEST),
  BEST_HEALTH("bestHealth", "Best finish health", Tally.HIGHEST),
  BEST_HOLE("bestHole", "Fewest strokes on a hole", Tally.LOWEST),
  UNDER_PAR("underPar", "Holes under par", Tally.SUM),
  ENCOUNTERS_WON("encountersWon", "Bosses beaten", Tally.SUM),
  ARTIFACTS_WON("artifactsWon", "Artifacts won", Tally.SUM);

  /** How it is kept. A record of either kind stands at 0 until there is one. */
  enum Tally {
    SUM,
    HIGHEST,
    LOWEST
  }

  final Tally tally;
  private final String keyword;
  private final String label;

  Statistic(String keyword, String label, Tally tally) {
    this.keyword = keyword;
    this.label = label;
    this.tally = tally;
  }

  public String keyword() {
    return keyword;
  }

  public String label() {
    return label;
  }

  int after(int before, int value) {
    return switch (tally) {
      case SUM -> before + value;
      case HIGHEST -> Math.max(before, value);
      case LOWEST -> before == 0 || value > 0 && value < before ? value : before;
    };
  }
}
