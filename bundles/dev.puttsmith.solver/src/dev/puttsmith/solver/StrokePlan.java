package dev.puttsmith.solver;

import dev.puttsmith.game.Stroke;
import dev.puttsmith.physics.Position;

/**
 * A stroke from one square, and where it ended in attempts that had no part in choosing it.
 *
 * @param ends as {@link ShotSampler#play} gives them
 */
record StrokePlan(int square, Position from, Stroke stroke, int[] ends) {
  /** The strokes that it needs, if it is played again whenever the ball stays in its square. */
  double strokes(ExpectedStrokes expected) {
    double sum = ends.length;
    int leaving = 0;
    for (int end : ends) {
      if (end == ShotSampler.LOST) {
        sum++;
      } else if (end >= 0 && ShotSampler.squareOf(end) == square) {
        sum += ShotSampler.penaltyOf(end);
      } else {
        sum += expected.after(end);
        leaving++;
      }
    }
    return sum / leaving;
  }
}
