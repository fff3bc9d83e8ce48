package dev.puttsmith.solver;

import dev.puttsmith.game.Player;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Shot;
import java.util.List;

/**
 * How one player fares on a hole. The scores mean something only if it {@link #hasScore}.
 *
 * @param predicted the mean score by the player's plans
 * @param played the mean score of the finished rounds among those played with fresh errors
 * @param standardError that of {@code played}
 * @param scores how many of those rounds took 1, 2, 3… strokes; the first entry counts aces
 * @param givenUp how many were not finished
 * @param waterChance the share of all rounds in which the ball went into water
 * @param route the shots that the player means to play, each from where the last ends without error
 */
public record PlayerReport(
    Player player,
    double predicted,
    double played,
    double standardError,
    List<Integer> scores,
    int givenUp,
    double waterChance,
    List<Intent> route,
    HeatMap heat) {
  /** With more rounds given up than this, the rest would make the hole look easier than it is. */
  static final double MOST_GIVEN_UP = 0.05;

  /** The largest standard error of a score that sets par. */
  static final double MOST_ERROR = 0.3;

  /** A shot as it is meant, and where the ball ends in a sample of tries at it. */
  public record Intent(Shot shot, List<Point> scatter) {}

  /** The score to go by: the prediction, which is the finer, where play bears it out. */
  public double expected() {
    return givenUp == 0 && mean().bearsOut(predicted) ? predicted : played;
  }

  public boolean hasScore() {
    return !givesUp() && mean().isKnownWithin(MOST_ERROR);
  }

  public boolean givesUp() {
    return giveUpChance() > MOST_GIVEN_UP;
  }

  public int rounds() {
    return givenUp + scores.stream().mapToInt(Integer::intValue).sum();
  }

  public double aceChance() {
    return (double) scores.get(0) / rounds();
  }

  public double giveUpChance() {
    return (double) givenUp / rounds();
  }

  private MeanScore mean() {
    return new MeanScore(played, standardError);
  }
}
