package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.TileMap;
import java.util.List;

/** A rectangle of tiles apart from any map, with its devices placed from its own corner. */
public record Patch(TileMap tiles, List<Device> devices) {
  public static Patch copy(Hole hole, Area area) {
    return new Patch(
        Easel.weave(area, hole.map()::glyphAt).withOwnTiles(hole.map().ownTiles()),
        hole.devices().stream()
            .filter(area::holds)
            .map(device -> Devices.shifted(device, -area.left(), -area.top()))
            .toList());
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
    return new Patch(tiles, List.of());
  }

  public String text() {
    return String.join("\n", tiles.rows());
  }

  Patch turned(Turn turn) {
    return new Patch(
        turn.of(tiles), devices.stream().map(device -> turn.of(device, tiles)).toList());
  }
}
