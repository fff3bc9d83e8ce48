package dev.puttsmith.solver;

import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Shot;
import java.util.List;

/**
 * The strokes that a player still expects to need, for each square of the course they can reach.
 *
 * @param side the side of a square, in the profile's unit
 * @param plays the shots that their rounds are mostly made of
 */
public record HeatMap(double side, List<Square> squares, List<Play> plays) {
  public HeatMap(double side, List<Square> squares) {
    this(side, squares, List.of());
  }

  /** One square, by its centre. */
  public record Square(Point centre, double strokesToGo) {}

  /** A shot as it is meant, and how often a round has it, in the mean. */
  public record Play(Shot shot, double visits) {}
}
