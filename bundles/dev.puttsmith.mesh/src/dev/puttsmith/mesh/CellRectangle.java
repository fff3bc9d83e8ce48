package dev.puttsmith.mesh;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.TileMap;
import java.util.ArrayList;
import java.util.List;

/** A rectangle of cells, with both of its corners. */
record CellRectangle(Cell first, Cell last) {
  static CellRectangle of(TileMap map) {
    return new CellRectangle(new Cell(0, 0), new Cell(map.width() - 1, map.height() - 1));
  }

  CellRectangle grown(int cells) {
    return new CellRectangle(
        new Cell(first.column() - cells, first.row() - cells),
        new Cell(last.column() + cells, last.row() + cells));
  }

  boolean contains(Cell cell) {
    return cell.column() >= first.column()
        && cell.column() <= last.column()
        && cell.row() >= first.row()
        && cell.row() <= last.row();
  }

  /** Row by row. */
  List<Cell> cells() {
    List<Cell> cells = new ArrayList<>();
    for (int row = first.row(); row <= last.row(); row++) {
      for (int column = first.column(); column <= last.column(); column++) {
        cells.add(new Cell(column, row));
      }
    }
    return cells;
  }
}
