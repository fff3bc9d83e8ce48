package dev.puttsmith.game.pieces;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Direction;
import dev.puttsmith.game.Footprint;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Orientation;
import dev.puttsmith.game.SeededRandom;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Places devices at random on a hole's green. Each keeps a ring of open green round it, so that
 * together they cannot seal the way.
 */
final class DeviceScatterer {
  /** The width of that ring, in tiles. */
  private static final double RING = 1;

  /** How far a device keeps from the tee and the cup, in tiles. */
  private static final double RESPECT = 2.5;

  /** A device lies where the ball would go at most this many tiles out of its way to meet it. */
  private static final double DETOUR = 5;

  private static final int TRIES = 60;

  private final Hole hole;
  private final TileMap map;
  private final SeededRandom random;
  private final PathFinder.DistanceField toCup;
  private final Set<Cell> keptClear = new HashSet<>();
  private final List<Cell> sites = new ArrayList<>();
  private Footprint taken = Footprint.NONE;

  DeviceScatterer(
      PieceArrangement arrangement, Hole hole, PathFinder pathFinder, SeededRandom random) {
    this.hole = hole;
    this.random = random;
    map = hole.map();
    toCup = pathFinder.to(map.cellsOf(Tile.CUP));
    for (Device device : hole.devices()) {
      taken = taken.and(device.footprintOn(hole));
    }
    for (Tile end : List.of(Tile.TEE, Tile.CUP)) {
      map.first(end)
          .ifPresent(
              cell -> taken = taken.and(Footprint.disc(PathFinder.centreOf(cell), RESPECT - RING)));
    }
    PathFinder.DistanceField fromTee = pathFinder.from(map.cellsOf(Tile.TEE));
    double shortest = toCup.distanceFrom(PathFinder.centreOf(map.first(Tile.TEE).orElseThrow()));
    for (Cell slot : arrangement.filled()) {
      OrientedPiece oriented = arrangement.at(slot).orElseThrow();
      List<ClearArea> clear = oriented.clear();
      for (Cell cell : oriented.body().map().cells()) {
        Cell tile = arrangement.tileOf(slot, cell);
        Point centre = PathFinder.centreOf(tile);
        if (clear.stream().anyMatch(clearArea -> clearArea.contains(cell))) {
          keptClear.add(tile);
        } else if (isPlain(tile)
            && fromTee.distanceFrom(centre) + toCup.distanceFrom(centre) <= shortest + DETOUR) {
          sites.add(tile);
        }
      }
    }
  }

  /** This many, or as many as there is room for. */
  List<Device> place(List<Device> choices, int count) {
    List<Device> placed = new ArrayList<>();
    for (int i = 0; i < count && !choices.isEmpty() && !sites.isEmpty(); i++) {
      findRoom(choices.get(random.below(choices.size()))).ifPresent(placed::add);
    }
    return placed;
  }

  private Optional<Device> findRoom(Device device) {
    for (int i = 0; i < TRIES; i++) {
      Cell site = sites.get(random.below(sites.size()));
      Point place = PathFinder.centreOf(site).plus(random.below(2) / 2.0, random.below(2) / 2.0);
      Device placed = alongTheWay(site).onTheSpot(device).movedTo(place);
      Footprint footprint = placed.footprintOn(hole);
      if (hasRoom(footprint)) {
        taken = taken.and(footprint);
        return Optional.of(placed);
      }
    }
    return Optional.empty();
  }

  /** Turns what points up the map towards the cup, and mirrors every other device. */
  private Orientation alongTheWay(Cell site) {
    Direction best = Direction.UP;
    for (Direction way : Direction.values()) {
      if (distanceFrom(site.step(way)) < distanceFrom(site.step(best))) {
        best = way;
      }
    }
    return Orientation.of(best.ordinal(), random.below(2) == 0);
  }

  private double distanceFrom(Cell cell) {
    return toCup.distanceFrom(PathFinder.centreOf(cell));
  }

  private boolean hasRoom(Footprint footprint) {
    return footprint.cells().stream().allMatch(cell -> isPlain(cell) && !keptClear.contains(cell))
        && footprint.grown(RING).cells().stream().allMatch(this::isOpen)
        && footprint.gapTo(taken) >= RING;
  }

  private boolean isPlain(Cell cell) {
    return map.tileAt(cell) == Tile.GREEN && map.ownTileAt(cell).isEmpty();
  }

  private boolean isOpen(Cell cell) {
    return map.tileAt(cell) == Tile.GREEN || map.tileAt(cell) == Tile.SAND;
  }
}
