package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.Area;
import dev.puttsmith.game.Bank;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Door;
import dev.puttsmith.game.Footprint;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.PathLeg;
import dev.puttsmith.physics.Point;
import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** A rectangle of cells. */
public record CellArea(int left, int top, int width, int height) {
  private static final double END_GAP = 0.12;

  public static CellArea of(TileMap map) {
    return new CellArea(0, 0, map.width(), map.height());
  }

  public static CellArea of(Cell cell) {
    return new CellArea(cell.column(), cell.row(), 1, 1);
  }

  public static CellArea between(Cell one, Cell other) {
    return new CellArea(
        Math.min(one.column(), other.column()),
        Math.min(one.row(), other.row()),
        Math.abs(one.column() - other.column()) + 1,
        Math.abs(one.row() - other.row()) + 1);
  }

  /** The rectangle that these distinct cells fill, if they fill one. */
  public static Optional<CellArea> filledBy(List<Cell> cells) {
    var columns = cells.stream().mapToInt(Cell::column).summaryStatistics();
    var rows = cells.stream().mapToInt(Cell::row).summaryStatistics();
    CellArea box =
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

  /** Its outer edges, in tiles. */
  public Bounds bounds() {
    return new Bounds(left - 0.5, top - 0.5, right() - 0.5, bottom() - 0.5);
  }

  /** The corners of its outer edges. */
  public List<Point> outline() {
    return new Point(left - 0.5, top - 0.5).oblong(0, -height, 0, 0, width);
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

  /** Whether the device goes with these cells: both its ends are in them, if it has two. */
  public boolean holds(Device device) {
    return DeviceOperations.endsOf(device).stream().allMatch(end -> holds(end, device));
  }

  /** Whether a wall passes over these cells, or any other device but an area has an end in them. */
  public boolean touches(Device device) {
    List<PathLeg> legs =
        device instanceof Bank bank
            ? bank.legs()
            : device instanceof Door door
                ? List.of(new PathLeg(door.at(), door.to(), 0))
                : List.of();
    if (!legs.isEmpty()) {
      // Short of its ends, which lie on the corners of cells that it does not cross.
      Footprint line =
          Footprint.along(
              legs.stream()
                  .map(
                      leg ->
                          leg.part(
                              Math.min(0.49, END_GAP / leg.length()),
                              Math.max(0.51, 1 - END_GAP / leg.length())))
                  .toList(),
              0.01);
      return cells().stream().map(Footprint::of).anyMatch(line::overlaps);
    }
    return device instanceof Area
        ? holds(device)
        : DeviceOperations.endsOf(device).stream().anyMatch(end -> holds(end, device));
  }

  /** A wall or an area may end on the line round the cells. */
  private boolean holds(Point end, Device device) {
    return DeviceOperations.overhangOf(device) > 0
        ? reaches(end)
        : contains(Cell.at(end.x(), end.y()));
  }

  /** Whether a place is on these cells, or on the line round them. */
  boolean reaches(Point place) {
    return place.x() >= left - 0.5
        && place.x() <= right() - 0.5
        && place.y() >= top - 0.5
        && place.y() <= bottom() - 0.5;
  }

  boolean contains(CellArea other) {
    return union(other).equals(this);
  }

  /** The opposite corner, if this cell is one of its corners. */
  public Optional<Cell> cornerFacing(Cell cell) {
    Cell opposite = new Cell(left + right() - 1 - cell.column(), top + bottom() - 1 - cell.row());
    return Optional.of(opposite).filter(corner -> between(cell, corner).equals(this));
  }

  public CellArea shifted(int across, int down) {
    return new CellArea(left + across, top + down, width, height);
  }

  /** The least area that holds this one and another. */
  public CellArea union(CellArea other) {
    return between(
        new Cell(Math.min(left, other.left), Math.min(top, other.top)),
        new Cell(Math.max(right(), other.right()) - 1, Math.max(bottom(), other.bottom()) - 1));
  }

  /** The nearest cell that is in it. */
  public Cell clamp(Cell cell) {
    return new Cell(
        Math.max(left, Math.min(right() - 1, cell.column())),
        Math.max(top, Math.min(bottom() - 1, cell.row())));
  }

  public Optional<CellArea> within(CellArea other) {
    int x = Math.max(left, other.left);
    int y = Math.max(top, other.top);
    int across = Math.min(right(), other.right()) - x;
    int down = Math.min(bottom(), other.bottom()) - y;
    return across > 0 && down > 0
        ? Optional.of(new CellArea(x, y, across, down))
        : Optional.empty();
  }

  /** What is left of it round a part of it: above, to the left, to the right and below. */
  List<CellArea> without(CellArea part) {
    return Stream.of(
            new CellArea(left, top, width, part.top - top),
            new CellArea(left, part.top, part.left - left, part.height),
            new CellArea(part.right(), part.top, right() - part.right(), part.height),
            new CellArea(left, part.bottom(), width, bottom() - part.bottom()))
        .filter(rest -> rest.size() > 0)
        .toList();
  }

  /** Its cells, row by row. They are made when asked for, since a whole map has very many. */
  public List<Cell> cells() {
    return new AbstractList<>() {
      @Override
      public Cell get(int index) {
        return new Cell(left + Objects.checkIndex(index, size()) % width, top + index / width);
      }

      @Override
      public int size() {
        return CellArea.this.size();
      }
    };
  }

  /** Its size as the user reads it. */
  public String measure() {
    return width + " × " + height;
  }
}
