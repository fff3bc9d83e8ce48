package dev.puttsmith.game.runs;

import java.util.List;

/**
 * What a player is told of a whole run.
 *
 * @param rewards a sentence for each thing that the run unlocked or achieved
 */
public record FinishedRunSummary(
    boolean won, String headline, String sentence, List<SummaryRow> figures, List<String> rewards) {
  static FinishedRunSummary of(RunState runState, List<String> rewards) {
    Run run = runState.run();
    boolean won = runState.phase() == RunState.Phase.WON;
    String headline = won ? "Run Won" : "Run Failed";
    int artifacts = runState.held().stream().filter(held -> !held.artifact().bad()).toList().size();
    return new FinishedRunSummary(
        won,
        runState.isOver() ? headline : run.title(),
        sentenceOn(runState),
        List.of(
            new SummaryRow("Holes", runState.summaries().size() + " of " + run.holes()),
            new SummaryRow("Strokes", String.valueOf(runState.totalStrokes())),
            new SummaryRow("Health", runState.health() + " of " + runState.mostHealth()),
            new SummaryRow("Artifacts", String.valueOf(artifacts))),
        List.copyOf(rewards));
  }

  private static String sentenceOn(RunState runState) {
    String hole = "hole " + runState.number();
    if (runState.phase() == RunState.Phase.WON) {
      return runState.run().title() + " completed with " + runState.health() + " health left.";
    }
    if (runState.health() > 0) {
      return (runState.isOver() ? "You gave up on " : "You are on ") + hole + ".";
    }
    return runState
        .encounter()
        .map(boss -> boss.title() + " stopped you on " + hole + ".")
        .orElse("Your health ran out on " + hole + ".");
  }
}
