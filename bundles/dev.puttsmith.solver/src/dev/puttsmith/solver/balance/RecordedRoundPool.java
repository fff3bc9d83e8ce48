package dev.puttsmith.solver.balance;

import dev.puttsmith.game.SeededRandom;
import dev.puttsmith.game.runs.Artifact;
import dev.puttsmith.game.runs.RunShot;
import dev.puttsmith.physics.ShotOutcome;
import dev.puttsmith.solver.RecordedRound;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One player's rounds on one hole: with no artifact, and with each that changes the physics. */
final class RecordedRoundPool {
  private static final RunShot ROLL = new RunShot(ShotOutcome.REST, 0);

  /** All are sorted from the best round to the worst, so that a place means the same in each. */
  private final List<RecordedRound> bare;

  private final Map<String, List<RecordedRound>> changed = new HashMap<>();

  RecordedRoundPool(List<RecordedRound> bare, Map<String, List<RecordedRound>> changed) {
    this.bare = sorted(bare);
    changed.forEach((artifact, cards) -> this.changed.put(artifact, sorted(cards)));
  }

  private static List<RecordedRound> sorted(List<RecordedRound> cards) {
    return cards.stream().sorted(Comparator.comparingInt(RecordedRound::strokes)).toList();
  }

  /**
   * A round that ends in the cup. With one artifact that changes the physics it was played so. Each
   * further one adds or saves the strokes that it did alone, in a round as lucky as this.
   */
  List<RunShot> draw(List<Artifact> held, SeededRandom random) {
    int place = random.below(bare.size());
    RecordedRound recorded = bare.get(place);
    int strokes = recorded.strokes();
    for (Artifact artifact : held) {
      if (changed.containsKey(artifact.name())) {
        recorded = changed.get(artifact.name()).get(place);
        strokes += recorded.strokes() - bare.get(place).strokes();
      }
    }
    List<RunShot> swings = new ArrayList<>(recorded.swings());
    RunShot last = swings.remove(swings.size() - 1);
    for (int more = strokes - recorded.strokes(); more != 0; more -= Integer.signum(more)) {
      if (more > 0) {
        swings.add(ROLL);
      } else {
        swings.remove(ROLL);
      }
    }
    swings.add(new RunShot(ShotOutcome.HOLED, last.pickedUp()));
    return swings;
  }

  double strokesOf(Artifact artifact) {
    return mean(changed.getOrDefault(artifact.name(), bare)) - mean(bare);
  }

  private static double mean(List<RecordedRound> cards) {
    return cards.stream().mapToInt(RecordedRound::strokes).average().orElseThrow();
  }
}
