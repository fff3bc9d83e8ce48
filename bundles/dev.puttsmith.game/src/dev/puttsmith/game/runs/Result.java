package dev.puttsmith.game.runs;

import java.util.List;

/**
 * What a player is told of a whole run.
 *
 * @param rewards a sentence for each thing that the run unlocked or achieved
 */
public record Result(
    boolean won, String headline, String sentence, List<Figure> figures, List<String> rewards) {
  static Result of(Journey journey, List<String> rewards) {
    Run run = journey.run();
    boolean won = journey.phase() == Journey.Phase.WON;
    String headline = won ? "Run Won" : "Run Failed";
    int artifacts = journey.held().stream().filter(held -> !held.artifact().bad()).toList().size();
    return new Result(
        won,
        journey.isOver() ? headline : run.title(),
        sentenceOn(journey),
        List.of(
            new Figure("Holes", journey.summaries().size() + " of " + run.holes()),
            new Figure("Strokes", String.valueOf(journey.totalStrokes())),
            new Figure("Health", journey.health() + " of " + journey.mostHealth()),
            new Figure("Artifacts", String.valueOf(artifacts))),
        List.copyOf(rewards));
  }

  private static String sentenceOn(Journey journey) {
    String hole = "hole " + journey.number();
    if (journey.phase() == Journey.Phase.WON) {
      return journey.run().title() + " completed with " + journey.health() + " health left.";
    }
    if (journey.health() > 0) {
      return (journey.isOver() ? "You gave up on " : "You are on ") + hole + ".";
    }
    return journey
        .encounter()
        .map(boss -> boss.title() + " stopped you on " + hole + ".")
        .orElse("Your health ran out on " + hole + ".");
  }
}
