package dev.puttsmith.game.sites;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Direction;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.Point;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The length and the width of a hole that is a map, in tiles. */
final class TileHoleMeasures {
  private TileHoleMeasures() {}

  /** By the shortest way round void and blocks; as the crow flies when there is none. */
  static double length(TileMap map) {
    List<Cell> way = way(map);
    double length = 0;
    for (int i = 1; i < way.size(); i++) {
      length += apart(way.get(i - 1), way.get(i));
    }
    return length;
  }

  /** The cells of that way, from the tee to the cup. */
  static List<Cell> way(TileMap map) {
    Cell tee = map.first(Tile.TEE).orElseThrow();
    Cell cup = map.first(Tile.CUP).orElseThrow();
    Map<Cell, Double> reached = new HashMap<>();
    Map<Cell, Cell> before = new HashMap<>();
    reached.put(tee, 0.0);
    Deque<Cell> open = new ArrayDeque<>(List.of(tee));
    while (!open.isEmpty()) {
      Cell cell = open.removeFirst();
      for (int way = 0; way < 9; way++) {
        Cell next = new Cell(cell.column() + way % 3 - 1, cell.row() + way / 3 - 1);
        double length = reached.get(cell) + apart(cell, next);
        if (isOpen(map, next)
            && isOpen(map, new Cell(cell.column(), next.row()))
            && isOpen(map, new Cell(next.column(), cell.row()))
            && length < reached.getOrDefault(next, Double.POSITIVE_INFINITY)) {
          reached.put(next, length);
          before.put(next, cell);
          open.addLast(next);
        }
      }
    }
    Deque<Cell> cells = new ArrayDeque<>(List.of(cup));
    while (!cells.getFirst().equals(tee)) {
      cells.addFirst(before.getOrDefault(cells.getFirst(), tee));
    }
    return List.copyOf(cells);
  }

  /** The least distance from rail to rail. Blocks are obstacles, and do not count. */
  static double width(TileMap map) {
    double least = Double.POSITIVE_INFINITY;
    for (Cell cell : map.cells()) {
      for (Direction way : Direction.values()) {
        if (map.tileAt(cell) != Tile.VOID && map.tileAt(cell.step(way.opposite())) == Tile.VOID) {
          int run = 0;
          for (Cell at = cell; map.tileAt(at) != Tile.VOID; at = at.step(way)) {
            run++;
          }
          least = Math.min(least, run);
        }
      }
    }
    return least;
  }

  private static boolean isOpen(TileMap map, Cell cell) {
    return map.tileAt(cell) != Tile.VOID && map.tileAt(cell) != Tile.BLOCK;
  }

  private static double apart(Cell one, Cell other) {
    return new Point(one.column(), one.row()).distanceTo(new Point(other.column(), other.row()));
  }
}
