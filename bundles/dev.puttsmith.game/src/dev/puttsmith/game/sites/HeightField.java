package dev.puttsmith.game.sites;

import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import java.util.Arrays;

/**
 * A value at each vertex of a square grid. Between vertices it is interpolated linearly over
 * triangles: each square is cut from its top left corner to its bottom right one.
 */
public final class HeightField {
  private final Bounds bounds;
  private final int columns;
  private final int rows;
  private final double[] values;

  /** What becomes of the number at a knot. */
  interface Change {
    double at(Point knot, double value);
  }

  HeightField(Bounds bounds, double grain, double value) {
    this.bounds = bounds;
    columns = Math.max(1, (int) Math.ceil(bounds.width() / grain));
    rows = Math.max(1, (int) Math.ceil(bounds.height() / grain));
    values = new double[(columns + 1) * (rows + 1)];
    Arrays.fill(values, value);
  }

  private HeightField(HeightField other) {
    bounds = other.bounds;
    columns = other.columns;
    rows = other.rows;
    values = Arrays.copyOf(other.values, other.values.length);
  }

  /** Of squares; there is one more of knots. */
  public int columns() {
    return columns;
  }

  public int rows() {
    return rows;
  }

  public Point vertex(int column, int row) {
    return new Point(
        bounds.left() + bounds.width() * column / columns,
        bounds.top() + bounds.height() * row / rows);
  }

  /** That of the nearest knot for one beyond the edge. */
  public double get(int column, int row) {
    return values[within(row, rows) * (columns + 1) + within(column, columns)];
  }

  public double at(Point place) {
    double x = Math.max(0, Math.min(columns, columnOf(place.x())));
    double y = Math.max(0, Math.min(rows, rowOf(place.y())));
    int column = (int) x;
    int row = (int) y;
    double across = x - column;
    double down = y - row;
    double first = get(column, row);
    double middle = across > down ? get(column + 1, row) : get(column, row + 1);
    return first
        + Math.max(across, down) * (middle - first)
        + Math.min(across, down) * (get(column + 1, row + 1) - middle);
  }

  /** Of the last knots that are not to the right of a place. */
  public int columnAt(double x) {
    return within((int) columnOf(x), columns);
  }

  public int rowAt(double y) {
    return within((int) rowOf(y), rows);
  }

  HeightField copy() {
    return new HeightField(this);
  }

  void change(Bounds part, Change change) {
    for (int row = rowAt(part.top()); row <= Math.min(rows, rowAt(part.bottom()) + 1); row++) {
      int last = Math.min(columns, columnAt(part.right()) + 1);
      for (int column = columnAt(part.left()); column <= last; column++) {
        int index = row * (columns + 1) + column;
        values[index] = change.at(vertex(column, row), values[index]);
      }
    }
  }

  void lower(Point knot, double most) {
    int index = indexOf(knot);
    values[index] = Math.min(values[index], most);
  }

  void raise(Point knot, double least) {
    int index = indexOf(knot);
    values[index] = Math.max(values[index], least);
  }

  private int indexOf(Point knot) {
    return (int) (rowOf(knot.y()) + 0.5) * (columns + 1) + (int) (columnOf(knot.x()) + 0.5);
  }

  private double columnOf(double x) {
    return (x - bounds.left()) / bounds.width() * columns;
  }

  private double rowOf(double y) {
    return (y - bounds.top()) / bounds.height() * rows;
  }

  private static int within(int index, int last) {
    return Math.max(0, Math.min(last, index));
  }
}
