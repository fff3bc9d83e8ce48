package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Land;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.lanes.Lane;
import java.util.List;

/** A rectangle of tiles apart from any map, with all that lies on it placed from its own corner. */
public record Patch(TileMap tiles, List<Device> devices, Land land, List<Area> clearings) {
  /** The chosen cells, of which there must be some. */
  public static Patch copy(Hole hole, Choice choice) {
    Area area = choice.area().orElseThrow();
    return new Patch(
            Easel.weave(area, hole.map()::glyphAt).withOwnTiles(hole.map().ownTiles()),
            hole.devices().stream().filter(area::holds).toList(),
            LandCut.of(hole.land(), area).taken(),
            choice.clearings())
        .shifted(-area.left(), -area.top());
  }

  /**
   * Reads map rows, as they come from the text editor or out of a chat: indentation, comments, a
   * code fence and the braces of a map clause are all left behind.
   */
  public static Patch read(String text, TileMap into) throws Refusal {
    List<String> rows =
        text.lines()
            .map(line -> line.replaceFirst("(^|\\s)//.*", "").strip())
            .filter(line -> !line.matches("(?i)|```\\w*|map\\s*\\{|}"))
            .toList();
    if (rows.isEmpty()) {
      throw new Refusal("The clipboard holds no map rows");
    }
    TileMap tiles = into.withRows(rows);
    if (Math.max(tiles.width(), tiles.height()) > TileMap.LONGEST_SIDE) {
      throw new Refusal("The clipboard is over " + TileMap.LONGEST_SIDE + " tiles long or wide");
    }
    for (Cell cell : tiles.cells()) {
      int glyph = tiles.glyphAt(cell);
      if (!into.knows(glyph)) {
        throw new Refusal(
            "Not pasted: '"
                + Character.toString(glyph)
                + "' in row "
                + (cell.row() + 1)
                + " is not a tile");
      }
    }
    return new Patch(tiles, List.of(), Land.NONE, List.of());
  }

  public String text() {
    return String.join("\n", tiles.rows());
  }

  Patch turned(Turn turn) {
    return new Patch(
        turn.of(tiles),
        devices.stream().map(device -> turn.of(device, tiles)).toList(),
        turn.landOf(Hole.of("", tiles).withLand(land)),
        clearings.stream().map(area -> turn.of(area, tiles)).toList());
  }

  /** With all that lies on it placed from another corner. */
  Patch shifted(int across, int down) {
    return new Patch(
        tiles,
        devices.stream().map(device -> Devices.shifted(device, across, down)).toList(),
        Landscaping.shifted(land, across, down),
        clearings.stream().map(area -> area.shifted(across, down)).toList());
  }

  /** With no name that the hole already has for a portal pair or a lane. */
  Patch namedApartFrom(Hole hole) {
    List<String> taken = hole.land().lanes().stream().map(Lane::name).toList();
    List<Lane> lanes =
        land.lanes().stream()
            .map(
                lane ->
                    taken.contains(lane.name())
                        ? new Lane("", lane.at(), lane.dials(), lane.sections())
                        : lane)
            .toList();
    return new Patch(
        tiles,
        Devices.namedApart(devices, hole.devices()),
        new Land(lanes, land.slopes(), land.features()),
        clearings);
  }
}
