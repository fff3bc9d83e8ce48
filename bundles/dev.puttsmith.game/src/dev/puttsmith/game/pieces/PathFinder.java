package dev.puttsmith.game.pieces;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/**
 * Finds where a ball can get to in a hole, and how far that is. It follows spots half a tile apart
 * along the ground, through portals and over ramps, and takes no account of what moves or pushes.
 */
public final class PathFinder {
  private static final int STRAIGHT = 5;
  private static final int DIAGONAL = 7;
  private static final double COST_OF_A_TILE = 2 * STRAIGHT;
  private static final int NO_WAY = Integer.MAX_VALUE;

  private record Link(int from, int to, int cost) {}

  private record Reached(int spot, int cost) {}

  private final TileMap map;
  private final PassabilityGrid passability;
  private final int across;
  private final int down;
  private final List<Link> links = new ArrayList<>();

  PathFinder(Hole hole) {
    this(hole.map(), new PassabilityGrid(hole));
  }

  PathFinder(TileMap map, PassabilityGrid passability) {
    this.map = map;
    this.passability = passability;
    across = passability.across();
    down = passability.down();
    for (PassabilityGrid.OffGridLink offGrid : passability.shortcuts()) {
      link(offGrid);
    }
  }

  static Point centreOf(Cell cell) {
    return new Point(cell.column(), cell.row());
  }

  /** Whether the hole has a tee, a cup and a way from the one to the other. */
  public static boolean joinsTeeToCup(Hole hole) {
    return new PathFinder(hole).joinsTeeToCup();
  }

  boolean joinsTeeToCup() {
    return map.first(Tile.TEE).filter(to(map.cellsOf(Tile.CUP))::reaches).isPresent();
  }

  /** How far every place is from the nearest of these cells. */
  DistanceField to(List<Cell> goals) {
    return spread(goals, false);
  }

  /** How far every place is for a ball that sets out from one of these cells. */
  DistanceField from(List<Cell> starts) {
    return spread(starts, true);
  }

  private void link(PassabilityGrid.OffGridLink offGrid) {
    int from = spotNear(offGrid.from());
    int to = spotNear(offGrid.to());
    if (from >= 0 && to >= 0) {
      links.add(new Link(from, to, (int) (offGrid.length() * COST_OF_A_TILE)));
    }
  }

  private int spotNear(Point place) {
    int x = (int) Math.floor(2 * place.x() + 0.5);
    int y = (int) Math.floor(2 * place.y() + 0.5);
    return passability.isFree(x, y) ? y * across + x : -1;
  }

  private DistanceField spread(List<Cell> origins, boolean forwards) {
    int[] costs = new int[across * down];
    Arrays.fill(costs, NO_WAY);
    PriorityQueue<Reached> queue = new PriorityQueue<>(Comparator.comparingInt(Reached::cost));
    for (Cell origin : origins) {
      int spot = spotNear(centreOf(origin));
      if (spot >= 0) {
        reach(spot, 0, costs, queue);
      }
    }
    while (!queue.isEmpty()) {
      Reached here = queue.remove();
      if (here.cost() == costs[here.spot()]) {
        reachNeighbours(here, costs, queue);
        for (Link link : links) {
          if ((forwards ? link.from() : link.to()) == here.spot()) {
            reach(forwards ? link.to() : link.from(), here.cost() + link.cost(), costs, queue);
          }
        }
      }
    }
    return new DistanceField(costs);
  }

  private void reachNeighbours(Reached here, int[] costs, PriorityQueue<Reached> queue) {
    int x = here.spot() % across;
    int y = here.spot() / across;
    for (int dy = -1; dy <= 1; dy++) {
      for (int dx = -1; dx <= 1; dx++) {
        if (passability.isFree(x + dx, y + dy)
            && passability.isFree(x + dx, y)
            && passability.isFree(x, y + dy)) {
          int step = dx == 0 || dy == 0 ? STRAIGHT : DIAGONAL;
          reach(here.spot() + dy * across + dx, here.cost() + step, costs, queue);
        }
      }
    }
  }

  private static void reach(int spot, int cost, int[] costs, PriorityQueue<Reached> queue) {
    if (cost < costs[spot]) {
      costs[spot] = cost;
      queue.add(new Reached(spot, cost));
    }
  }

  /** Distances along the ways, in tiles. */
  final class DistanceField {
    private final int[] costs;

    private DistanceField(int[] costs) {
      this.costs = costs;
    }

    boolean reaches(Cell cell) {
      int spot = spotNear(centreOf(cell));
      return spot >= 0 && costs[spot] != NO_WAY;
    }

    /** By way of the nearest free spot; infinite where there is no way. */
    double distanceFrom(Point place) {
      int left = (int) Math.floor(2 * place.x());
      int top = (int) Math.floor(2 * place.y());
      double nearest = Double.POSITIVE_INFINITY;
      int cost = NO_WAY;
      for (int y = top - 1; y <= top + 2; y++) {
        for (int x = left - 1; x <= left + 2; x++) {
          double dx = x / 2.0 - place.x();
          double dy = y / 2.0 - place.y();
          if (dx * dx + dy * dy < nearest && passability.isFree(x, y)) {
            nearest = dx * dx + dy * dy;
            cost = costs[y * across + x];
          }
        }
      }
      return cost == NO_WAY ? Double.POSITIVE_INFINITY : cost / COST_OF_A_TILE;
    }
  }
}
