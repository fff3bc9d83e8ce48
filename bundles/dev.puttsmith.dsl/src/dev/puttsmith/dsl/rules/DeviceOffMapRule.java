package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.golf.MMappedDeclaration;
import dev.puttsmith.physics.Point;
import java.util.List;

/**
 * A device whose centre is outside the map or over the void, and on no lane. A bank may end on any
 * rail.
 */
final class DeviceOffMapRule implements MapRule {

  /** How far beyond the edge a bank may end, so that rounding does no harm. */
  private static final double OVERHANG = 0.1;

  @Override
  public boolean appliesTo(MMappedDeclaration hole) {
    return MapRule.super.appliesTo(hole) || ModelQueries.isAreaHole(hole);
  }

  @Override
  public void check(DeclaredMap map, FaultCollector findings) {
    for (DeclaredDevice written :
        findings.has(ProblemCode.BAD_PATH) ? List.<DeclaredDevice>of() : map.devices()) {
      written.ends().stream()
          .filter(
              end ->
                  !findings.hasErrorIn(end.span())
                      && !map.isOnLane(written.device(), end.place())
                      && !map.isOnArea(written, end.place()))
          .filter(
              end ->
                  written.isWall()
                      ? isBeyond(map.tiles(), end.place())
                      : isOff(map.tiles(), end.cell(), findings))
          .findFirst()
          .ifPresent(end -> report(map, written, end, findings));
    }
  }

  private static boolean isOff(TileMap tiles, Cell cell, FaultCollector findings) {
    return !tiles.contains(cell)
        || tiles.tileAt(cell) == Tile.VOID && !findings.has(ProblemCode.RAGGED_ROW);
  }

  private static boolean isBeyond(TileMap tiles, Point place) {
    double margin = 0.5 + OVERHANG;
    return Math.min(place.x(), place.y()) < -margin
        || place.x() > tiles.width() - 1 + margin
        || place.y() > tiles.height() - 1 + margin;
  }

  private static void report(
      DeclaredMap map, DeclaredDevice written, DeclaredDevice.End end, FaultCollector findings) {
    TileMap tiles = map.tiles();
    Cell cell = end.cell();
    String where =
        tiles.contains(cell)
            ? " is over the void"
            : map.rows().isEmpty() ? " is on no area" : map.beyond();
    SourceFault fault =
        findings
            .add(
                ProblemCode.DEVICE_OFF_MAP,
                end.span(),
                NodeSpans.text(end.position()).replaceAll("\\s+", " ") + where)
            .on(tiles.contains(cell) ? List.of(cell) : List.of());
    Cell nearest = map.nearest(cell);
    if (tiles.tileAt(nearest) != Tile.VOID) {
      fault.withFix("Move it to " + nearest, map.rewrite().replace(end.span(), nearest.toString()));
    }
    written.withRemoval(fault);
  }
}
