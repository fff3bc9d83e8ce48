package dev.puttsmith.game.pieces;

import dev.puttsmith.game.SeededRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Puts items in a random order, in which those of greater weight tend to come first. */
final class WeightedShuffle {
  private WeightedShuffle() {}

  /** All of them, drawn one after another: the heavier, the likelier to come early. */
  static <T> List<T> order(List<T> items, ToDoubleFunction<T> weight, SeededRandom random) {
    List<T> left = new ArrayList<>(items);
    List<Double> weights = new ArrayList<>();
    items.forEach(item -> weights.add(weight.applyAsDouble(item)));
    List<T> drawn = new ArrayList<>();
    while (!left.isEmpty()) {
      int index = draw(weights, random);
      weights.remove(index);
      drawn.add(left.remove(index));
    }
    return drawn;
  }

  private static int draw(List<Double> weights, SeededRandom random) {
    double total = 0;
    for (double weight : weights) {
      total += weight;
    }
    double ticket = random.next() * total;
    int index = 0;
    while (index < weights.size() - 1 && ticket >= weights.get(index)) {
      ticket -= weights.get(index++);
    }
    return index;
  }
}
