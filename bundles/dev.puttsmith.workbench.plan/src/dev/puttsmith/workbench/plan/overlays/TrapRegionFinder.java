package dev.puttsmith.workbench.plan.overlays;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Direction;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.Point;
import java.util.ArrayDeque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;

/** The par check names one spot of each trap. This finds the ground that lies around it. */
final class TrapRegionFinder {
  private TrapRegionFinder() {}

  /**
   * The level cells that are joined to a spot, given in tiles. Where they lead to the tee, the cup
   * or a portal, it is not the map that holds the ball, and only the spot's own cell is certain.
   */
  static Set<Cell> around(Point spot, TileMap map) {
    Cell first = Cell.at(spot.x(), spot.y());
    Set<Cell> cells = new LinkedHashSet<>(List.of(first));
    Queue<Cell> rim = new ArrayDeque<>(cells);
    while (!rim.isEmpty()) {
      Cell cell = rim.remove();
      for (Direction side : Direction.values()) {
        Cell next = cell.step(side);
        Tile tile = map.tileAt(next);
        if (tile.unique()) {
          return Set.of(first);
        }
        if ((tile == Tile.GREEN || tile == Tile.SAND) && cells.add(next)) {
          rim.add(next);
        }
      }
    }
    return cells;
  }
}
