package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.faults.Code;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Tile;
import java.util.List;

/** A portal without its partner would swallow the ball, and one with two would have to choose. */
final class UnpairedPortal implements MapRule {
  @Override
  public void check(WrittenMap map, Findings findings) {
    for (Tile tile : Tile.values()) {
      tile.partner().ifPresent(partner -> check(map, tile, partner, findings));
    }
  }

  private static void check(WrittenMap map, Tile portal, Tile partner, Findings findings) {
    List<Cell> cells = map.cellsOf(portal);
    if (cells.size() > 1) {
      TeeAndCup.reportSeveral(map, portal, partner, Code.SEVERAL_PORTALS, findings);
    } else if (cells.size() == 1
        && map.cellsOf(partner).isEmpty()
        && !findings.has(Code.UNKNOWN_TILE, Code.RAGGED_ROW)) {
      findings
          .add(
              Code.UNPAIRED_PORTAL,
              map.span(cells.get(0)),
              "Portal '%s' has no partner; mark its other end with '%s'"
                  .formatted(portal.glyph(), partner.glyph()))
          .on(cells)
          .withFix("Remove the portal", map.paint(cells, Tile.GREEN));
    }
  }
}
