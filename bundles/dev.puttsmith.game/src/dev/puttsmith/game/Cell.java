package dev.puttsmith.game;

/** A tile's place in its map, counted from zero with rows going down. */
public record Cell(int column, int row) {
  /** The cell that holds a position given in tiles. */
  public static Cell at(double x, double y) {
    return new Cell((int) Math.floor(x + 0.5), (int) Math.floor(y + 0.5));
  }

  public Cell step(Direction direction) {
    return new Cell(column + direction.dx(), row + direction.dy());
  }

  @Override
  public String toString() {
    return "(" + column + ", " + row + ")";
  }
}
