package dev.puttsmith.solver;

import dev.puttsmith.game.Stroke;
import dev.puttsmith.physics.Point;

/**
 * A stroke from one square, and where it ended in attempts that had no part in choosing it.
 *
 * @param ends as {@link Range#play} gives them
 */
record Plan(int square, Point from, Stroke stroke, int[] ends) {
  /** The strokes that it needs, if it is played again whenever the ball stays in its square. */
  double strokes(Outlook outlook) {
    double sum = ends.length;
    int leaving = 0;
    for (int end : ends) {
      if (end == Range.LOST) {
        sum++;
      } else if (end != square) {
        sum += outlook.after(end);
        leaving++;
      }
    }
    return sum / leaving;
  }
}
