package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Direction;
import dev.puttsmith.game.TileMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;

/** The cells that lines, outlines and floods cover. */
final class CellRasterizer {
  private CellRasterizer() {}

  /** Cells from one to the other, each touching the last at a side or a corner. */
  static List<Cell> line(Cell from, Cell to) {
    int across = to.column() - from.column();
    int down = to.row() - from.row();
    int steps = Math.max(Math.abs(across), Math.abs(down));
    List<Cell> cells = new ArrayList<>(List.of(from));
    for (int step = 1; step <= steps; step++) {
      double share = (double) step / steps;
      cells.add(Cell.at(from.column() + across * share, from.row() + down * share));
    }
    return cells;
  }

  /** The end nearest to this one that makes the line level, upright or diagonal. */
  static Cell straightened(Cell from, Cell to) {
    int across = to.column() - from.column();
    int down = to.row() - from.row();
    int length = Math.max(Math.abs(across), Math.abs(down));
    return new Cell(
        from.column() + (2 * Math.abs(across) < length ? 0 : Integer.signum(across) * length),
        from.row() + (2 * Math.abs(down) < length ? 0 : Integer.signum(down) * length));
  }

  static List<CellArea> outline(CellArea area) {
    return new CellArea(area.left() + 1, area.top() + 1, area.width() - 2, area.height() - 2)
        .within(area)
        .map(area::without)
        .orElse(List.of(area));
  }

  /**
   * The cells with the same glyph that can be reached from this one without crossing a corner, as
   * stretches of rows.
   */
  static List<CellArea> flood(TileMap map, Cell start) {
    int glyph = map.glyphAt(start);
    boolean[][] reached = new boolean[map.height()][map.width()];
    Predicate<Cell> free =
        cell ->
            map.contains(cell) && !reached[cell.row()][cell.column()] && map.glyphAt(cell) == glyph;
    List<CellArea> stretches = new ArrayList<>();
    Deque<Cell> open = new ArrayDeque<>(List.of(start));
    while (!open.isEmpty()) {
      Cell first = open.pop();
      if (free.test(first)) {
        while (free.test(first.step(Direction.LEFT))) {
          first = first.step(Direction.LEFT);
        }
        Cell cell = first;
        for (; free.test(cell); cell = cell.step(Direction.RIGHT)) {
          reached[cell.row()][cell.column()] = true;
          open.push(cell.step(Direction.UP));
          open.push(cell.step(Direction.DOWN));
        }
        stretches.add(CellArea.between(first, cell.step(Direction.LEFT)));
      }
    }
    return stretches;
  }
}
