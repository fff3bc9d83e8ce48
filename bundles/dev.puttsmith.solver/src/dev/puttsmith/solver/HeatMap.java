package dev.puttsmith.solver;

import dev.puttsmith.physics.Point;
import java.util.List;

/**
 * The strokes that a player still expects to need, for each square of the course they can reach.
 *
 * @param side the side of a square, in the profile's unit
 */
public record HeatMap(double side, List<Square> squares) {
  /** One square, by its centre. */
  public record Square(Point centre, double strokesToGo) {}
}
