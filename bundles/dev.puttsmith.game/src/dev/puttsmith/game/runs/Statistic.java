package dev.puttsmith.game.runs;

/** What is counted over all of a player's runs. */
public enum Statistic {
  HOLES_COMPLETED("holesCompleted", "Holes completed"),
  RUNS_PLAYED("runsPlayed", "Runs played"),
  WINS("wins", "Wins"),
  FAILURES("failures", "Failures"),
  FURTHEST_HOLE("furthestHole", "Furthest hole"),
  FEWEST_PUTTS("fewestPutts", "Best low-putt win"),
  BEST_HEALTH("bestHealth", "Best finish health");

  private final String keyword;
  private final String label;

  Statistic(String keyword, String label) {
    this.keyword = keyword;
    this.label = label;
  }

  public String keyword() {
    return keyword;
  }

  public String label() {
    return label;
  }
}
