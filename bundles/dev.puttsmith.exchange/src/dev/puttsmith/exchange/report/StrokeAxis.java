package dev.puttsmith.exchange.report;

import java.util.List;
import java.util.stream.IntStream;

/**
 * The upright axis of a difficulty chart, from no strokes to a round number above them all.
 *
 * @param step the strokes from one grid line to the next
 */
public record StrokeAxis(int top, int step) {
  private static final int MOST_LINES = 5;

  public static StrokeAxis upTo(double strokes) {
    int step = Math.max(1, (int) Math.ceil(strokes / MOST_LINES));
    return new StrokeAxis(step * Math.max(1, (int) Math.ceil(strokes / step)), step);
  }

  /** The strokes at each grid line, from the bottom up. */
  public List<Integer> lines() {
    return IntStream.iterate(0, strokes -> strokes <= top, strokes -> strokes + step)
        .boxed()
        .toList();
  }

  /** Where a score is drawn, between the places of the axis's foot and head. */
  public double place(double strokes, double foot, double head) {
    return foot + (head - foot) * strokes / top;
  }
}
