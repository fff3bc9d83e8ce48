package dev.puttsmith.solver.balance;

import dev.puttsmith.game.Chance;
import dev.puttsmith.game.runs.Artifact;
import dev.puttsmith.game.runs.Swing;
import dev.puttsmith.physics.Outcome;
import dev.puttsmith.solver.Card;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One player's rounds on one hole: with no artifact, and with each that changes the physics. */
final class Deck {
  private static final Swing ROLL = new Swing(Outcome.REST, 0);

  /** All are sorted from the best round to the worst, so that a place means the same in each. */
  private final List<Card> bare;

  private final Map<String, List<Card>> changed = new HashMap<>();

  Deck(List<Card> bare, Map<String, List<Card>> changed) {
    this.bare = sorted(bare);
    changed.forEach((artifact, cards) -> this.changed.put(artifact, sorted(cards)));
  }

  private static List<Card> sorted(List<Card> cards) {
    return cards.stream().sorted(Comparator.comparingInt(Card::strokes)).toList();
  }

  /**
   * A round that ends in the cup. With one artifact that changes the physics it was played so. Each
   * further one adds or saves the strokes that it did alone, in a round as lucky as this.
   */
  List<Swing> draw(List<Artifact> held, Chance chance) {
    int place = chance.below(bare.size());
    Card card = bare.get(place);
    int strokes = card.strokes();
    for (Artifact artifact : held) {
      if (changed.containsKey(artifact.name())) {
        card = changed.get(artifact.name()).get(place);
        strokes += card.strokes() - bare.get(place).strokes();
      }
    }
    List<Swing> swings = new ArrayList<>(card.swings());
    Swing last = swings.remove(swings.size() - 1);
    for (int more = strokes - card.strokes(); more != 0; more -= Integer.signum(more)) {
      if (more > 0) {
        swings.add(ROLL);
      } else {
        swings.remove(ROLL);
      }
    }
    swings.add(new Swing(Outcome.HOLED, last.pickedUp()));
    return swings;
  }

  double strokesOf(Artifact artifact) {
    return mean(changed.getOrDefault(artifact.name(), bare)) - mean(bare);
  }

  private static double mean(List<Card> cards) {
    return cards.stream().mapToInt(Card::strokes).average().orElseThrow();
  }
}
