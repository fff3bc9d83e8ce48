package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Land;
import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.lanes.Lane;
import dev.puttsmith.workbench.core.InvalidEditException;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** A rectangle of tiles apart from any map, with all that lies on it placed from its own corner. */
public record MapPatch(TileMap tiles, List<Device> devices, Land land, List<CellArea> clearings) {
  /** The chosen cells, of which there must be some. */
  public static MapPatch copy(Hole hole, PlanSelection choice) {
    CellArea area = choice.area().orElseThrow();
    return new MapPatch(
            MapEditBuffer.buildMap(area, hole.map()::glyphAt).withOwnTiles(hole.map().ownTiles()),
            hole.devices().stream().filter(area::holds).toList(),
            LandPartition.of(hole.land(), area).taken(),
            choice.clearings())
        .shifted(-area.left(), -area.top());
  }

  /**
   * Reads map rows, as they come from the text editor or out of a chat: indentation, comments, a
   * code fence and the braces of a map clause are all left behind.
   */
  public static MapPatch parse(String text, TileMap into) throws InvalidEditException {
    List<String> rows =
        text.lines()
            .map(line -> line.replaceFirst("(^|\\s)//.*", "").strip())
            .filter(line -> !line.matches("(?i)|```\\w*|map\\s*\\{|}"))
            .toList();
    if (rows.isEmpty()) {
      throw new InvalidEditException("The clipboard holds no map rows");
    }
    TileMap tiles = into.withRows(rows);
    if (Math.max(tiles.width(), tiles.height()) > TileMap.LONGEST_SIDE) {
      throw new InvalidEditException(
          "The clipboard is over " + TileMap.LONGEST_SIDE + " tiles long or wide");
    }
    for (Cell cell : tiles.cells()) {
      int glyph = tiles.glyphAt(cell);
      if (!into.knows(glyph)) {
        throw new InvalidEditException(
            "Not pasted: '"
                + Character.toString(glyph)
                + "' in row "
                + (cell.row() + 1)
                + " is not a tile");
      }
    }
    return new MapPatch(tiles, List.of(), Land.NONE, List.of());
  }

  public String text() {
    return String.join("\n", tiles.rows());
  }

  /**
   * A map with those of the patch's own tiles that it lacks. One whose glyph is in use gets
   * another.
   */
  TileMap withItsTiles(TileMap map) {
    TileMap grown = map;
    for (OwnTile tile :
        tiles.cells().stream()
            .flatMap(cell -> tiles.ownTile(tiles.glyphAt(cell)).stream())
            .distinct()
            .toList()) {
      if (grown.ownTiles().stream().noneMatch(known -> known.name().equals(tile.name()))) {
        OwnTile placed =
            grown.knows(tile.glyph()) ? tile.withGlyph(grown.freeGlyph(tile.name())) : tile;
        grown =
            grown.withOwnTiles(
                Stream.concat(grown.ownTiles().stream(), Stream.of(placed)).toList());
      }
    }
    return grown;
  }

  /** With the glyphs that its own tiles have on a map. */
  MapPatch fittedTo(TileMap map) {
    ToIntFunction<Cell> glyphs =
        cell ->
            tiles
                .ownTile(tiles.glyphAt(cell))
                .flatMap(
                    own ->
                        map.ownTiles().stream()
                            .filter(
                                known ->
                                    known.name().equals(own.name())
                                        && known.glyph() != OwnTile.NO_GLYPH)
                            .findFirst())
                .map(OwnTile::glyph)
                .orElse(tiles.glyphAt(cell));
    return new MapPatch(
        MapEditBuffer.buildMap(CellArea.of(tiles), glyphs::applyAsInt).withOwnTiles(map.ownTiles()),
        devices,
        land,
        clearings);
  }

  MapPatch turned(MapTransform turn) {
    return new MapPatch(
        turn.of(tiles),
        devices.stream().map(device -> turn.of(device, tiles)).toList(),
        turn.landOf(Hole.of("", tiles).withLand(land)),
        clearings.stream().map(area -> turn.of(area, tiles)).toList());
  }

  /** With all that lies on it placed from another corner. */
  MapPatch shifted(int across, int down) {
    return new MapPatch(
        tiles,
        devices.stream().map(device -> DeviceOperations.shifted(device, across, down)).toList(),
        LandOperations.shifted(land, across, down),
        clearings.stream().map(area -> area.shifted(across, down)).toList());
  }

  /** With no name that the hole already has for a portal pair or a lane. */
  MapPatch namedApartFrom(Hole hole) {
    List<String> taken = hole.land().lanes().stream().map(Lane::name).toList();
    List<Lane> lanes =
        land.lanes().stream()
            .map(
                lane ->
                    taken.contains(lane.name())
                        ? new Lane("", lane.at(), lane.dials(), lane.sections())
                        : lane)
            .toList();
    return new MapPatch(
        tiles,
        DeviceOperations.namedApart(devices, hole.devices()),
        new Land(lanes, land.slopes(), land.features()),
        clearings);
  }
}
