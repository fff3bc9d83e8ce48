package dev.puttsmith.physics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** Equal squares over a rectangle, numbered row by row. A point outside is in the nearest one. */
public final class UniformGrid {
  private final double left;
  private final double top;
  private final double side;
  private final double perUnit;
  private final int columns;
  private final int rows;

  public UniformGrid(Bounds bounds, double side) {
    left = bounds.left();
    top = bounds.top();
    this.side = side;
    perUnit = 1 / side;
    columns = Math.max(1, (int) Math.ceil(bounds.width() / side - 1e-9));
    rows = Math.max(1, (int) Math.ceil(bounds.height() / side - 1e-9));
  }

  public double side() {
    return side;
  }

  public int columns() {
    return columns;
  }

  public int size() {
    return columns * rows;
  }

  public int squareAt(double x, double y) {
    return row(y) * columns + column(x);
  }

  public Point centreOf(int square) {
    return new Point(left + (square % columns + 0.5) * side, top + (square / columns + 0.5) * side);
  }

  /** The square so many columns and rows from another; -1 beyond the border. */
  public int step(int square, int right, int down) {
    int column = square % columns + right;
    int row = square / columns + down;
    return column < 0 || column >= columns || row < 0 || row >= rows ? -1 : row * columns + column;
  }

  /** For each square, the things whose bounds reach into it, in their order. */
  public <T> List<List<T>> sort(List<T> things, Function<T, Bounds> boundsOf) {
    List<List<T>> squares = new ArrayList<>();
    while (squares.size() < size()) {
      squares.add(new ArrayList<>());
    }
    for (T thing : things) {
      for (int square : squaresIn(boundsOf.apply(thing))) {
        squares.get(square).add(thing);
      }
    }
    return squares;
  }

  /** Those that a rectangle reaches into, row by row. */
  public int[] squaresIn(Bounds box) {
    int first = squareAt(box.left(), box.top());
    int across = column(box.right()) - column(box.left()) + 1;
    int[] squares =
        new int[Math.max(0, across) * Math.max(0, row(box.bottom()) - row(box.top()) + 1)];
    Arrays.setAll(squares, i -> first + i / across * columns + i % across);
    return squares;
  }

  private int column(double x) {
    return Math.max(0, Math.min(columns - 1, (int) ((x - left) * perUnit)));
  }

  private int row(double y) {
    return Math.max(0, Math.min(rows - 1, (int) ((y - top) * perUnit)));
  }
}
