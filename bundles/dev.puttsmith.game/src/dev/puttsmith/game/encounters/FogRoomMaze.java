package dev.puttsmith.game.encounters;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Direction;
import dev.puttsmith.game.SeededRandom;
import java.util.ArrayList;
import java.util.List;

/** The walls of a fogged room: square chambers, every one of which can be reached. */
final class FogRoomMaze {
  /** Cells from one chamber's centre to the next: three of floor and one of wall. */
  static final int PITCH = 4;

  /** The share of the remaining walls that is taken out, so that there are ways round. */
  private static final double OPENNESS = 0.18;

  final int columns;
  final int rows;
  private final boolean[] floor;

  /** The chambers' centres: first the start, and then ever further from it. */
  private final List<Cell> chambers = new ArrayList<>();

  FogRoomMaze(int across, int deep, SeededRandom random) {
    columns = across * PITCH + 1;
    rows = deep * PITCH + 1;
    floor = new boolean[columns * rows];
    Cell start = new Cell(across / 2 * PITCH + 2, rows - 3);
    dig(start, random);
    chambers.add(start);
    for (int i = 0; i < chambers.size(); i++) {
      Cell here = chambers.get(i);
      for (Direction way : Direction.values()) {
        Cell next = ahead(here, way, PITCH);
        if (isFloor(next) && random.next() < OPENNESS / 2) {
          clear(ahead(here, way, 2));
        }
        if (isFloor(ahead(here, way, 2)) && !chambers.contains(next)) {
          chambers.add(next);
        }
      }
    }
  }

  List<Cell> chambers() {
    return List.copyOf(chambers);
  }

  boolean contains(Cell cell) {
    return cell.column() >= 0 && cell.column() < columns && cell.row() >= 0 && cell.row() < rows;
  }

  boolean isFloor(Cell cell) {
    return contains(cell) && floor[cell.row() * columns + cell.column()];
  }

  private void dig(Cell chamber, SeededRandom random) {
    clear(chamber);
    List<Direction> ways = new ArrayList<>(List.of(Direction.values()));
    while (!ways.isEmpty()) {
      Direction way = ways.remove(random.below(ways.size()));
      Cell next = ahead(chamber, way, PITCH);
      if (contains(next) && !isFloor(next)) {
        clear(ahead(chamber, way, 2));
        dig(next, random);
      }
    }
  }

  private void clear(Cell centre) {
    for (int i = 0; i < 9; i++) {
      floor[(centre.row() + i / 3 - 1) * columns + centre.column() + i % 3 - 1] = true;
    }
  }

  private static Cell ahead(Cell cell, Direction way, int cells) {
    return new Cell(cell.column() + way.dx() * cells, cell.row() + way.dy() * cells);
  }
}
