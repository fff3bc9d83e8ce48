package dev.puttsmith.game.pieces;

import dev.puttsmith.game.Bank;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Corner;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.DeviceNames;
import dev.puttsmith.game.Direction;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Land;
import dev.puttsmith.game.PortalPair;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.lanes.Slope;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Makes one hole of an arrangement. */
final class HoleAssembler {
  private final PieceArrangement arrangement;
  private final List<Device> devices = new ArrayList<>();
  private final List<Slope> slopes = new ArrayList<>();
  private final DeviceNames names = new DeviceNames(List.of());

  HoleAssembler(PieceArrangement arrangement) {
    this.arrangement = arrangement;
  }

  /** Under the physics and the theme of its first piece. */
  Hole hole(String name) {
    List<TileMap> maps = new ArrayList<>();
    for (Cell slot : arrangement.filled()) {
      maps.add(bodyAt(slot).map());
    }
    MergedLegend legend = new MergedLegend(maps);
    int side = arrangement.side();
    List<String> rows =
        PieceTemplates.rows(
            arrangement.columns() * side, arrangement.rows() * side, tile -> glyphAt(tile, legend));
    Hole hole = Hole.of(name, new TileMap(rows, legend.ownTiles()));
    for (Cell slot : arrangement.filled()) {
      addDevices(slot);
      addRails(slot, Direction.RIGHT, hole.map());
      addRails(slot, Direction.DOWN, hole.map());
    }
    if (!maps.isEmpty()) {
      Hole first = bodyAt(arrangement.filled().get(0));
      hole =
          hole.withPhysics(first.physics())
              .withTileMetres(first.tileMetres())
              .withTheme(first.theme());
    }
    return hole.withDevices(devices).withLand(new Land(List.of(), slopes, List.of()));
  }

  private Hole bodyAt(Cell slot) {
    return arrangement.at(slot).orElseThrow().body();
  }

  private int glyphAt(Cell tile, MergedLegend legend) {
    Optional<OrientedPiece> placement = arrangement.at(arrangement.slotOf(tile));
    if (placement.isEmpty()) {
      return Tile.VOID.glyph();
    }
    TileMap map = placement.get().body().map();
    Cell cell = new Cell(tile.column() % arrangement.side(), tile.row() % arrangement.side());
    return map.tileAt(cell).partner().isPresent() ? Tile.GREEN.glyph() : legend.glyphAt(map, cell);
  }

  /** Portal letters become named pairs, since other pieces may use the same letters. */
  private void addDevices(Cell slot) {
    Hole body = bodyAt(slot);
    List<Device> own = new ArrayList<>(body.devices());
    lettered(body.map(), Tile.PURPLE_PORTAL, "Purple").ifPresent(own::add);
    lettered(body.map(), Tile.CYAN_PORTAL, "Cyan").ifPresent(own::add);
    Cell corner = arrangement.tileOf(slot, new Cell(0, 0));
    names
        .admit(own, body.name())
        .forEach(device -> devices.add(PieceTemplates.shifted(device, corner)));
    for (Slope slope : body.land().slopes()) {
      slopes.add(
          new Slope(
              arrangement.tileOf(slot, slope.from()),
              arrangement.tileOf(slot, slope.to()),
              slope.dials()));
    }
  }

  private static Optional<PortalPair> lettered(TileMap map, Tile letter, String name) {
    Optional<Point> at = map.first(letter).map(PathFinder::centreOf);
    Optional<Point> to = letter.partner().flatMap(map::first).map(PathFinder::centreOf);
    return at.flatMap(first -> to.map(second -> new PortalPair(name, first, second)));
  }

  /** Void and blocks close an opening by themselves; where sides do not match, a bank must. */
  private void addRails(Cell slot, Direction side, TileMap map) {
    OrientedPiece here = arrangement.at(slot).orElseThrow();
    Optional<OrientedPiece> there = arrangement.at(slot.step(side));
    if (there.isEmpty() || here.joins(side, there.get())) {
      return;
    }
    Point start = null;
    for (int along = 0; along <= arrangement.side(); along++) {
      Cell tile = arrangement.tileOf(slot, PieceOpening.cellOf(here.body().map(), side, along));
      Point corner = (side == Direction.RIGHT ? Corner.TOP_RIGHT : Corner.BOTTOM_LEFT).of(tile);
      boolean leaks = along < arrangement.side() && leaks(map, tile, side);
      if (leaks && start == null) {
        start = corner;
      } else if (!leaks && start != null) {
        devices.add(new Bank(start, corner));
        start = null;
      }
    }
  }

  private static boolean leaks(TileMap map, Cell cell, Direction side) {
    Tile near = map.tileAt(cell);
    Tile far = map.tileAt(cell.step(side));
    return PassabilityGrid.opensTo(near, side)
        ? far == Tile.WATER || PassabilityGrid.opensTo(far, side.opposite())
        : near == Tile.WATER && PassabilityGrid.opensTo(far, side.opposite());
  }
}
