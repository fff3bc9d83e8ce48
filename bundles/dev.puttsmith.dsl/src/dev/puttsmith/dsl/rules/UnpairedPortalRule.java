package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Tile;
import java.util.List;

/** A portal without its partner would swallow the ball, and one with two would have to choose. */
final class UnpairedPortalRule implements MapRule {
  @Override
  public void check(DeclaredMap map, FaultCollector findings) {
    for (Tile tile : Tile.values()) {
      tile.partner().ifPresent(partner -> check(map, tile, partner, findings));
    }
  }

  private static void check(DeclaredMap map, Tile portal, Tile partner, FaultCollector findings) {
    List<Cell> cells = map.cellsOf(portal);
    if (cells.size() > 1) {
      TeeAndCupRule.reportSeveral(map, portal, partner, ProblemCode.SEVERAL_PORTALS, findings);
    } else if (cells.size() == 1
        && map.cellsOf(partner).isEmpty()
        && !findings.has(ProblemCode.UNKNOWN_TILE, ProblemCode.RAGGED_ROW)) {
      findings
          .add(
              ProblemCode.UNPAIRED_PORTAL,
              map.span(cells.get(0)),
              "Portal '%s' has no partner; mark its other end with '%s'"
                  .formatted(portal.glyph(), partner.glyph()))
          .on(cells)
          .withFix("Remove the portal", map.paint(cells, Tile.GREEN));
    }
  }
}
