package dev.puttsmith.solver;

import java.util.Arrays;

/** The mean score of some rounds, and its standard error. */
record MeanScore(double value, double error) {
  /** A prediction may be off by this much more than chance explains. */
  private static final double TOLERANCE = 0.1;

  private static final double ERRORS = 2;

  /** On a long hole, an error of one stroke is worth as much as this share of the score. */
  private static final double SHARE_A_STROKE = 0.1;

  /** Both figures are 0 for too few scores to give them. */
  static MeanScore of(int[] scores) {
    double mean = Arrays.stream(scores).average().orElse(0);
    double squares = Arrays.stream(scores).mapToDouble(it -> (it - mean) * (it - mean)).sum();
    int count = scores.length;
    return new MeanScore(mean, count < 2 ? 0 : Math.sqrt(squares / (count - 1) / count));
  }

  boolean agreesWith(double predicted) {
    return Math.abs(predicted - value) <= inStrokes(TOLERANCE) + ERRORS * error;
  }

  /**
   * Few rounds agree with almost anything, so this also asks that the two lie within half a stroke.
   */
  boolean bearsOut(double predicted) {
    return agreesWith(predicted) && Math.abs(predicted - value) <= inStrokes(0.5);
  }

  boolean isKnownWithin(double strokes) {
    return error <= inStrokes(strokes);
  }

  private double inStrokes(double strokes) {
    return strokes * Math.max(1, SHARE_A_STROKE * value);
  }
}
