package dev.puttsmith.game.runs;

import dev.puttsmith.game.Score;
import dev.puttsmith.game.data.DataBuilder;
import dev.puttsmith.game.data.DataReader;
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
public record HoleSummary(int hole, Optional<Score> score, int spent, int restored) {
  public int net() {
    return restored - spent;
  }

  /** Such as "Hole 2: Under Par". */
  public String headline() {
    return "Hole " + hole + ": " + score.map(Score::label).orElse("Boss Beaten");
  }

  public List<SummaryRow> figures() {
    List<SummaryRow> figures = new ArrayList<>();
    if (score.isPresent()) {
      figures.add(new SummaryRow("Strokes", String.valueOf(score.get().strokes())));
      figures.add(new SummaryRow("Par", String.valueOf(score.get().par())));
    }
    figures.add(new SummaryRow("Net health", net() == 0 ? "0" : NumberPhrases.signed(net())));
    return figures;
  }

  /** How the net health came about. */
  public String sentence() {
    return spent + " health spent, " + restored + " restored.";
  }

  DataBuilder save() {
    return new DataBuilder()
        .with("hole", hole)
        .with(
            "score",
            score,
            it -> new DataBuilder().with("strokes", it.strokes()).with("par", it.par()))
        .with("spent", spent)
        .with("restored", restored);
  }

  static HoleSummary restore(DataReader saved) {
    return new HoleSummary(
        SaveHeader.count(saved.get("hole")),
        saved
            .get("score")
            .present()
            .map(
                it ->
                    new Score(
                        SaveHeader.count(it.get("strokes")), SaveHeader.count(it.get("par")))),
        SaveHeader.count(saved.get("spent")),
        SaveHeader.count(saved.get("restored")));
  }
}
