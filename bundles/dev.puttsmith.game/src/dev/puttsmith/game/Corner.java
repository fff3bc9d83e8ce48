package dev.puttsmith.game;

import dev.puttsmith.physics.Point;
import java.util.List;

/** The four corners of a cell, in clockwise order. */
public enum Corner {
  TOP_LEFT,
  TOP_RIGHT,
  BOTTOM_RIGHT,
  BOTTOM_LEFT;

  /** A cell's square in tiles, clockwise. */
  public static List<Point> allOf(Cell cell) {
    return List.of(
        TOP_LEFT.of(cell), TOP_RIGHT.of(cell), BOTTOM_RIGHT.of(cell), BOTTOM_LEFT.of(cell));
  }

  /** The side that leads clockwise away from it. */
  public Direction side() {
    return Direction.values()[ordinal()];
  }

  /** Whether a side of the cell ends in this corner. */
  public boolean touches(Direction side) {
    return side == side() || side.clockwise() == side();
  }

  /** -1 on the left and 1 on the right. */
  public int dx() {
    return touches(Direction.LEFT) ? -1 : 1;
  }

  /** -1 at the top and 1 at the bottom. */
  public int dy() {
    return touches(Direction.UP) ? -1 : 1;
  }

  public Corner clockwise() {
    return values()[(ordinal() + 1) % 4];
  }

  public Corner opposite() {
    return clockwise().clockwise();
  }

  /** Its place in tiles. */
  public Point of(Cell cell) {
    return new Point(cell.column() + 0.5 * dx(), cell.row() + 0.5 * dy());
  }

  /** The cell that meets another only in this corner of it. */
  public Cell across(Cell cell) {
    return new Cell(cell.column() + dx(), cell.row() + dy());
  }

  /** The half of a cell that is round this corner, clockwise, with this corner in the middle. */
  public List<Point> triangleOf(Cell cell) {
    return List.of(opposite().clockwise().of(cell), of(cell), clockwise().of(cell));
  }
}
