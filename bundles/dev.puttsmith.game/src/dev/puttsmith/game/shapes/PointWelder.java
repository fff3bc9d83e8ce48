package dev.puttsmith.game.shapes;

import dev.puttsmith.game.Cell;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Segment;
import java.util.HashMap;
import java.util.Map;

/** Merges points that differ only by rounding, so that walls share their ends. */
public final class PointWelder {
  private static final double NEAR = 1e-6;

  private final Map<Cell, Point> known = new HashMap<>();

  /** The first place that was seen this near. */
  public Point at(Point place) {
    Cell square = squareOf(place.x(), place.y());
    for (int i = 0; i < 9; i++) {
      Point other = known.get(new Cell(square.column() + i % 3 - 1, square.row() + i / 3 - 1));
      if (other != null && other.distanceTo(place) < 2 * NEAR) {
        return other;
      }
    }
    known.put(square, place);
    return place;
  }

  /** A part of a line, from one share of its length to another. */
  public Segment of(Segment line, double from, double to) {
    return new Segment(
        at(ConvexPolygons.between(line.from(), line.to(), from)),
        at(ConvexPolygons.between(line.from(), line.to(), to)));
  }

  /** The numbers wrap round, so that they stay within an int far from the origin. */
  private static Cell squareOf(double x, double y) {
    return new Cell((int) Math.floor(x % 1000 / NEAR), (int) Math.floor(y % 1000 / NEAR));
  }
}
