package dev.puttsmith.exchange.tiled;

import dev.puttsmith.game.Cell;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Segment;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * An object's shape as it is drawn, in tiles, with whole numbers at the centres of cells.
 *
 * @param points its one point, the points of its line, or the corners of its outline
 */
record TiledObjectShape(Kind kind, List<Point> points) {
  /** Lengths that differ by less than this are drawn the same. */
  static final double SLACK = 0.01;

  private static final int STEPS_A_TILE = 16;

  enum Kind {
    POINT,
    LINE,
    /** A rectangle, a polygon, or the box of a tile or a text. */
    POLYGON,
    /** An ellipse or a capsule, whose outline has many corners in place of its curves. */
    CURVED
  }

  /** The smallest rectangle round a shape that has a side facing some bearing. */
  record Frame(Point centre, double across, double along) {}

  boolean isClosed() {
    return kind == Kind.POLYGON || kind == Kind.CURVED;
  }

  List<Segment> sides() {
    return IntStream.range(0, points.size() - (isClosed() ? 0 : 1))
        .mapToObj(i -> new Segment(points.get(i), points.get((i + 1) % points.size())))
        .toList();
  }

  Frame frame(double bearing) {
    Point origin = new Point(0, 0);
    Bounds box =
        Bounds.around(
            points.stream().map(point -> origin.towards(-bearing, -point.y(), point.x())).toList());
    return new Frame(
        origin.towards(bearing, -(box.top() + box.bottom()) / 2, (box.left() + box.right()) / 2),
        box.width(),
        box.height());
  }

  boolean fills(Frame frame) {
    double twiceTheArea =
        sides().stream()
            .mapToDouble(side -> side.from().x() * side.to().y() - side.to().x() * side.from().y())
            .sum();
    return isClosed() && Math.abs(twiceTheArea) / 2 > (1 - SLACK) * frame.across * frame.along;
  }

  /** Whether it is exactly some cells. */
  boolean followsTheGrid() {
    return isClosed()
        && sides().stream()
            .allMatch(
                side ->
                    isOnOneGridLine(side.from().x(), side.to().x())
                        || isOnOneGridLine(side.from().y(), side.to().y()));
  }

  /** A measure of the work that {@link #cells} takes. */
  double cost() {
    Bounds box = Bounds.around(points).grown(1);
    return box.width() * box.height() + points.size() * (box.width() + box.height());
  }

  /** Those whose centres it covers, or that its line passes through; else the one it lies in. */
  List<Cell> cells() {
    List<Cell> cells = isClosed() ? covered() : crossed();
    return cells.isEmpty() ? List.of(middleCell()) : cells;
  }

  Cell middleCell() {
    Point centre = frame(0).centre();
    return cellAt(centre.x(), centre.y());
  }

  private List<Cell> covered() {
    List<Cell> cells = new ArrayList<>();
    List<Segment> sides = sides();
    Bounds box = Bounds.around(points);
    for (int row = (int) Math.ceil(box.top()); row < box.bottom(); row++) {
      int y = row;
      double[] crossings =
          sides.stream()
              .filter(side -> side.from().y() <= y != side.to().y() <= y)
              .mapToDouble(side -> crossing(side, y))
              .sorted()
              .toArray();
      for (int i = 0; i < crossings.length; i += 2) {
        for (int column = (int) Math.ceil(crossings[i]); column < crossings[i + 1]; column++) {
          cells.add(new Cell(column, row));
        }
      }
    }
    return cells;
  }

  private static double crossing(Segment side, double y) {
    double share = (y - side.from().y()) / (side.to().y() - side.from().y());
    return side.from().x() + share * (side.to().x() - side.from().x());
  }

  /** The ends are left out, so that a line that stops at a cell's edge does not take that cell. */
  private List<Cell> crossed() {
    Set<Cell> cells = new LinkedHashSet<>();
    for (Segment side : sides()) {
      int steps = (int) Math.ceil(STEPS_A_TILE * side.length());
      for (int step = 0; step < steps; step++) {
        double share = (step + 0.5) / steps;
        cells.add(
            cellAt(
                side.from().x() + share * (side.to().x() - side.from().x()),
                side.from().y() + share * (side.to().y() - side.from().y())));
      }
    }
    return List.copyOf(cells);
  }

  private static Cell cellAt(double x, double y) {
    return new Cell((int) Math.round(x), (int) Math.round(y));
  }

  private static boolean isOnOneGridLine(double from, double to) {
    double line = Math.floor(from) + 0.5;
    return Math.abs(from - line) < SLACK && Math.abs(to - line) < SLACK;
  }
}
