package dev.puttsmith.game.runs;

/** A statistic that must reach a value: at least it or, where lower is better, at most. */
public record StatisticGoal(Statistic statistic, int value) {
  /** What a player must do, such as "Complete 3 holes". */
  public String sentence() {
    return switch (statistic) {
      case HOLES_COMPLETED -> "Complete " + NumberPhrases.count(value, "hole");
      case RUNS_PLAYED -> "Start " + NumberPhrases.count(value, "run");
      case WINS -> "Win " + NumberPhrases.count(value, "run");
      case FAILURES -> "Fail " + NumberPhrases.count(value, "run");
      case FURTHEST_HOLE -> "Reach hole " + value;
      case FEWEST_PUTTS -> "Win a run in at most " + NumberPhrases.count(value, "stroke");
      case BEST_HEALTH -> "Win a run with " + value + " health left";
      case BEST_HOLE -> "Complete a hole in at most " + NumberPhrases.count(value, "stroke");
      case UNDER_PAR -> "Complete " + NumberPhrases.count(value, "hole") + " under par";
      case ENCOUNTERS_WON -> "Win " + NumberPhrases.count(value, "encounter");
      case ARTIFACTS_WON -> "Win " + NumberPhrases.count(value, "artifact");
    };
  }
}
