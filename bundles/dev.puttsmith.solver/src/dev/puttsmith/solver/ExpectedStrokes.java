package dev.puttsmith.solver;

/**
 * What a player in one square expects to need after a shot, by where it ends.
 *
 * @param toGo for each square; infinite for one that has no plan yet
 * @param unplanned what such a square is taken to need, if it is nearer to the cup than the
 *     player's
 * @param here what the player's own square is taken to need
 */
record ExpectedStrokes(
    double[] toGo, double unplanned, DistanceMap distances, int square, double here) {
  /** What more a square without a plan is taken to need if it is no nearer. */
  private static final double SETBACK = 1;

  /**
   * A ball that stays in the square counts like a lost one. While {@code here} is still too low,
   * going nowhere would otherwise look like the best plan.
   */
  double after(int end) {
    if (end < 0 || end == square) {
      return end == ShotSampler.HOLED ? 0 : 1 + here;
    }
    if (end >= toGo.length) {
      return ShotSampler.penaltyOf(end) + after(ShotSampler.squareOf(end));
    }
    double strokes = toGo[end];
    if (strokes < Double.POSITIVE_INFINITY) {
      return strokes;
    }
    return distances.isAhead(end, square) ? unplanned : unplanned + SETBACK;
  }
}
