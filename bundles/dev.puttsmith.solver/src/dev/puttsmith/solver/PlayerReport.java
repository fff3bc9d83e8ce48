package dev.puttsmith.solver;

import dev.puttsmith.game.Player;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Shot;
import java.util.List;

/**
 * How one player fares on a hole.
 *
 * @param expected the mean score that the solver predicts
 * @param played the mean score of rounds played with fresh errors
 * @param standardError that of {@code played}
 * @param scores how many of those rounds took 1, 2, 3… strokes; the first entry counts aces
 * @param waterChance the share of those rounds in which the ball went into water
 * @param route the shots that the player means to play, each from where the last ends without error
 */
public record PlayerReport(
    Player player,
    double expected,
    double played,
    double standardError,
    List<Integer> scores,
    double waterChance,
    List<Intent> route,
    HeatMap heat) {
  /** A shot as it is meant, and where the ball ends in a sample of tries at it. */
  public record Intent(Shot shot, List<Point> scatter) {}

  public int rounds() {
    return scores.stream().mapToInt(Integer::intValue).sum();
  }

  public double aceChance() {
    return (double) scores.get(0) / rounds();
  }
}
