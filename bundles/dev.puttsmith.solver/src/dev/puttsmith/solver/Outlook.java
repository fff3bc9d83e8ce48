package dev.puttsmith.solver;

/**
 * What a player at one lie expects to need after a shot, by where it ends.
 *
 * @param toGo for each square; infinite for one that has no plan yet
 * @param unplanned what such a square is taken to need
 * @param here what this lie is taken to need, for a ball that is lost and comes back
 */
record Outlook(double[] toGo, double unplanned, double here) {
  double after(int end) {
    if (end < 0) {
      return end == Range.HOLED ? 0 : 1 + here;
    }
    double strokes = toGo[end];
    return strokes < Double.POSITIVE_INFINITY ? strokes : unplanned;
  }
}
