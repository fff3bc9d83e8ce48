package dev.puttsmith.game.runs;

import dev.puttsmith.game.Score;
import dev.puttsmith.game.data.Data;
import dev.puttsmith.game.data.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A finished hole or encounter.
 *
 * @param hole its number
 * @param score empty for an encounter
 * @param spent the health that it cost
 * @param restored the health that its cup, its pickups or its reward gave
 */
public record Summary(int hole, Optional<Score> score, int spent, int restored) {
  public int net() {
    return restored - spent;
  }

  /** Such as "Hole 2: Under Par". */
  public String headline() {
    return "Hole " + hole + ": " + score.map(Score::label).orElse("Boss Beaten");
  }

  public List<Figure> figures() {
    List<Figure> figures = new ArrayList<>();
    if (score.isPresent()) {
      figures.add(new Figure("Strokes", String.valueOf(score.get().strokes())));
      figures.add(new Figure("Par", String.valueOf(score.get().par())));
    }
    figures.add(new Figure("Net health", net() == 0 ? "0" : Phrases.signed(net())));
    return figures;
  }

  /** How the net health came about. */
  public String sentence() {
    return spent + " health spent, " + restored + " restored.";
  }

  Tree save() {
    return new Tree()
        .with("hole", hole)
        .with("score", score, it -> new Tree().with("strokes", it.strokes()).with("par", it.par()))
        .with("spent", spent)
        .with("restored", restored);
  }

  static Summary restore(Data saved) {
    return new Summary(
        Saves.count(saved.get("hole")),
        saved
            .get("score")
            .present()
            .map(it -> new Score(Saves.count(it.get("strokes")), Saves.count(it.get("par")))),
        Saves.count(saved.get("spent")),
        Saves.count(saved.get("restored")));
  }
}
