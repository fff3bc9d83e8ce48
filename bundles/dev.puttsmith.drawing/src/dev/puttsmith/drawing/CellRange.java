package dev.puttsmith.drawing;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.Bounds;
import java.util.function.Consumer;

/** A rectangle of cells, which ends before its right column and its bottom row. */
public record CellRange(int left, int top, int right, int bottom) {
  public static CellRange of(TileMap map) {
    return new CellRange(0, 0, map.width(), map.height());
  }

  /** The cells of a map that a box in tiles touches; none when it is off the map. */
  public static CellRange of(TileMap map, Bounds box) {
    Cell first = Cell.at(Math.max(0, box.left()), Math.max(0, box.top()));
    Cell last = Cell.at(box.right(), box.bottom());
    return new CellRange(
        first.column(),
        first.row(),
        Math.max(first.column(), Math.min(map.width(), last.column() + 1)),
        Math.max(first.row(), Math.min(map.height(), last.row() + 1)));
  }

  public int width() {
    return right - left;
  }

  public int height() {
    return bottom - top;
  }

  public void forEach(Consumer<Cell> action) {
    for (int row = top; row < bottom; row++) {
      for (int column = left; column < right; column++) {
        action.accept(new Cell(column, row));
      }
    }
  }

  boolean contains(Cell cell) {
    return cell.column() >= left
        && cell.column() < right
        && cell.row() >= top
        && cell.row() < bottom;
  }
}
