package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.TileMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A rectangle of cells. */
public record Area(int left, int top, int width, int height) {
  public static Area of(TileMap map) {
    return new Area(0, 0, map.width(), map.height());
  }

  public static Area of(Cell cell) {
    return new Area(cell.column(), cell.row(), 1, 1);
  }

  public static Area between(Cell one, Cell other) {
    return new Area(
        Math.min(one.column(), other.column()),
        Math.min(one.row(), other.row()),
        Math.abs(one.column() - other.column()) + 1,
        Math.abs(one.row() - other.row()) + 1);
  }

  /** The rectangle that these distinct cells fill, if they fill one. */
  public static Optional<Area> filledBy(List<Cell> cells) {
    var columns = cells.stream().mapToInt(Cell::column).summaryStatistics();
    var rows = cells.stream().mapToInt(Cell::row).summaryStatistics();
    Area box =
        between(
            new Cell(columns.getMin(), rows.getMin()), new Cell(columns.getMax(), rows.getMax()));
    return cells.isEmpty() || box.size() != cells.size() ? Optional.empty() : Optional.of(box);
  }

  /** The first column that is not in it. */
  public int right() {
    return left + width;
  }

  /** The first row that is not in it. */
  public int bottom() {
    return top + height;
  }

  public int size() {
    return width * height;
  }

  public Cell corner() {
    return new Cell(left, top);
  }

  public Cell farCorner() {
    return new Cell(right() - 1, bottom() - 1);
  }

  public boolean contains(Cell cell) {
    return cell.column() >= left
        && cell.column() < right()
        && cell.row() >= top
        && cell.row() < bottom();
  }

  /** Whether the device's centre is in one of these cells. */
  public boolean holds(Device device) {
    return contains(Cell.at(device.at().x(), device.at().y()));
  }

  /** The nearest cell that is in it. */
  public Cell clamp(Cell cell) {
    return new Cell(
        Math.max(left, Math.min(right() - 1, cell.column())),
        Math.max(top, Math.min(bottom() - 1, cell.row())));
  }

  public Optional<Area> within(Area other) {
    int x = Math.max(left, other.left);
    int y = Math.max(top, other.top);
    int across = Math.min(right(), other.right()) - x;
    int down = Math.min(bottom(), other.bottom()) - y;
    return across > 0 && down > 0 ? Optional.of(new Area(x, y, across, down)) : Optional.empty();
  }

  /** Its cells, row by row. */
  public List<Cell> cells() {
    return IntStream.range(0, size())
        .mapToObj(index -> new Cell(left + index % width, top + index / width))
        .toList();
  }

  /** Its size as the user reads it. */
  public String measure() {
    return width + " × " + height;
  }
}
