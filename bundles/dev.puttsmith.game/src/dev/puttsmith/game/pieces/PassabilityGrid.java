package dev.puttsmith.game.pieces;

import dev.puttsmith.game.Bank;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Corner;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.DirectedGadgetDials;
import dev.puttsmith.game.Direction;
import dev.puttsmith.game.Fan;
import dev.puttsmith.game.FanDials;
import dev.puttsmith.game.Footprint;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Pickup;
import dev.puttsmith.game.PortalPair;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.Windmill;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Trig;
import dev.puttsmith.physics.WindmillFixture;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Where a ball may be in a hole, at spots half a tile apart: spot (2c, 2r) is the centre of the
 * tile at (c, r).
 */
final class PassabilityGrid {
  /** No step between two spots gets past something that both keep this far from. */
  private static final double LEAST_ROOM = 0.25;

  /** The most tiles that a ramp is trusted to carry the ball over. */
  private static final int LONGEST_JUMP = 4;

  /** A way through a portal, a windmill or the air, with the tiles that it counts for. */
  record OffGridLink(Point from, Point to, double length) {}

  private final TileMap map;
  private final int across;
  private final int down;
  private final boolean[] free;
  private final List<OffGridLink> leaps = new ArrayList<>();

  PassabilityGrid(Hole hole) {
    this(hole, false);
  }

  /** Where it is sure to get to: over no ramp, and past nothing that moves or pushes. */
  static PassabilityGrid surelyPassable(Hole hole) {
    return new PassabilityGrid(hole, true);
  }

  private PassabilityGrid(Hole hole, boolean sure) {
    map = hole.map();
    across = Math.max(0, 2 * map.width() - 1);
    down = Math.max(0, 2 * map.height() - 1);
    free = new boolean[across * down];
    Arrays.fill(free, true);
    double ball = hole.physics().get(PhysicsConstant.BALL_RADIUS) / hole.scale();
    double room = Math.max(LEAST_ROOM, ball);
    double bumper = hole.physics().get(PhysicsConstant.BUMPER_RADIUS) / hole.scale();
    for (Cell cell : map.cells()) {
      Tile tile = map.tileAt(cell);
      shut(cell, tile);
      if (tile == Tile.BUMPER) {
        shut(Footprint.disc(PathFinder.centreOf(cell), bumper + room));
      }
      tile.rising().filter(any -> !sure).ifPresent(way -> addJump(cell, way));
      tile.partner().flatMap(map::first).ifPresent(exit -> addLeap(cell, exit, 0));
    }
    for (Device device : hole.devices()) {
      shut(device.solidsOn(hole).grown(room));
      if (sure) {
        shut(sweepOf(device, hole).grown(room));
      }
      if (device instanceof PortalPair pair) {
        leaps.add(new OffGridLink(pair.at(), pair.to(), 0));
        if (!pair.oneWay()) {
          leaps.add(new OffGridLink(pair.to(), pair.at(), 0));
        }
      } else if (device instanceof Windmill mill && mill.passableOn(hole)) {
        addPassage(mill.inTiles(), room);
      }
    }
  }

  /** Whether a ball can roll out of a tile by this side. */
  static boolean opensTo(Tile tile, Direction side) {
    return isDry(tile) && !tile.solidAt(side);
  }

  int across() {
    return across;
  }

  int down() {
    return down;
  }

  boolean isFree(int x, int y) {
    return x >= 0 && x < across && y >= 0 && y < down && free[y * across + x];
  }

  List<OffGridLink> shortcuts() {
    return leaps;
  }

  /** The ground on which a device moves or pushes. */
  private static Footprint sweepOf(Device device, Hole hole) {
    if (device instanceof Fan fan) {
      double half = fan.dials().get(FanDials.WIDTH) / 2;
      return Footprint.polygon(
          fan.at()
              .oblong(
                  fan.dials().get(DirectedGadgetDials.ANGLE),
                  0,
                  fan.dials().get(FanDials.REACH),
                  -half,
                  half));
    }
    boolean still =
        device instanceof PortalPair
            || device instanceof Pickup
            || device instanceof Windmill
            || device instanceof Bank;
    return still ? Footprint.NONE : device.footprintOn(hole);
  }

  private static boolean isDry(Tile tile) {
    return tile != Tile.VOID && tile != Tile.BLOCK && tile != Tile.WATER;
  }

  /** Shuts those of the nine spots on and round a tile that it leaves no room on. */
  private void shut(Cell cell, Tile tile) {
    boolean flat = isDry(tile) && tile.rising().isEmpty();
    Corner solid = tile.corner().orElse(null);
    for (int dy = -1; dy <= 1; dy++) {
      for (int dx = -1; dx <= 1; dx++) {
        if (!flat || solid != null && dx * solid.dx() + dy * solid.dy() >= 0) {
          shut(2 * cell.column() + dx, 2 * cell.row() + dy);
        }
      }
    }
  }

  private void shut(Footprint footprint) {
    if (footprint.parts().isEmpty()) {
      return;
    }
    Bounds box = footprint.bounds();
    for (int y = (int) Math.max(0, 2 * box.top()); y < down && y <= 2 * box.bottom(); y++) {
      for (int x = (int) Math.max(0, 2 * box.left()); x < across && x <= 2 * box.right(); x++) {
        if (isFree(x, y) && footprint.distanceTo(new Point(x / 2.0, y / 2.0)) < 0) {
          shut(x, y);
        }
      }
    }
  }

  private void shut(int x, int y) {
    if (isFree(x, y)) {
      free[y * across + x] = false;
    }
  }

  /** From the ramp's foot to the first dry tile beyond it, unless a wall stands at its lip. */
  private void addJump(Cell ramp, Direction way) {
    Cell landing = ramp.step(way);
    if (map.tileAt(landing) == Tile.BLOCK || map.tileAt(landing) == Tile.VOID) {
      return;
    }
    int tiles = 0;
    for (; tiles < LONGEST_JUMP && !isDry(map.tileAt(landing)); tiles++) {
      landing = landing.step(way);
    }
    addLeap(ramp.step(way.opposite()), landing, tiles + 2);
  }

  /** A windmill's passage may be too narrow to hold a spot. */
  private void addPassage(WindmillFixture windmillFixture, double room) {
    double half = windmillFixture.depth() / 2 + room + 0.5;
    double dx = half * Trig.sinDegrees(windmillFixture.angle());
    double dy = -half * Trig.cosDegrees(windmillFixture.angle());
    Point front = windmillFixture.centre().plus(dx, dy);
    Point back = windmillFixture.centre().plus(-dx, -dy);
    leaps.add(new OffGridLink(front, back, 2 * half));
    leaps.add(new OffGridLink(back, front, 2 * half));
  }

  private void addLeap(Cell from, Cell to, double length) {
    leaps.add(new OffGridLink(PathFinder.centreOf(from), PathFinder.centreOf(to), length));
  }
}
