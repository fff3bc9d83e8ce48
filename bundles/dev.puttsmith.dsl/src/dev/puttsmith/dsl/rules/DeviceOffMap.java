package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.edit.ClauseEdits;
import dev.puttsmith.dsl.faults.Code;
import dev.puttsmith.dsl.faults.Fault;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.model.Clauses;
import dev.puttsmith.model.golf.DeviceClause;
import dev.puttsmith.physics.Point;
import java.util.List;

/** A device whose centre is outside the map or over the void. */
final class DeviceOffMap implements MapRule {
  @Override
  public void check(WrittenMap map, Findings findings) {
    List<DeviceClause> clauses = Clauses.all(map.declaration(), DeviceClause.class);
    for (int i = 0; i < clauses.size(); i++) {
      Point at = map.hole().devices().get(i).at();
      Cell cell = Cell.at(at.x(), at.y());
      boolean overVoid = map.tiles().tileAt(cell) == Tile.VOID && !findings.has(Code.RAGGED_ROW);
      boolean inDoubt = findings.hasErrorIn(Nodes.span(clauses.get(i).getAt()));
      if (!inDoubt && (overVoid || !map.tiles().contains(cell))) {
        report(map, clauses.get(i), cell, findings);
      }
    }
  }

  private static void report(WrittenMap map, DeviceClause device, Cell cell, Findings findings) {
    TileMap tiles = map.tiles();
    String where =
        tiles.contains(cell)
            ? " is over the void"
            : " is off the map, whose columns run from 0 to %s and rows from 0 to %s"
                .formatted(tiles.width() - 1, tiles.height() - 1);
    Span position = Nodes.span(device.getAt());
    Fault fault =
        findings
            .add(
                Code.DEVICE_OFF_MAP,
                position,
                Nodes.text(device.getAt()).replaceAll("\\s+", " ") + where)
            .on(tiles.contains(cell) ? List.of(cell) : List.of());
    Cell nearest =
        new Cell(
            Math.max(0, Math.min(tiles.width() - 1, cell.column())),
            Math.max(0, Math.min(tiles.height() - 1, cell.row())));
    if (tiles.tileAt(nearest) != Tile.VOID) {
      fault.withFix("Move it to " + nearest, map.rewrite().replace(position, nearest.toString()));
    }
    fault.withFix("Remove it", ClauseEdits.removeDevice(map.rewrite(), device));
  }
}
