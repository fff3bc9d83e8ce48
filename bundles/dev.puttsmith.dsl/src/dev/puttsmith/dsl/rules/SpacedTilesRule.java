package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.syntax.LineIndex;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Tile;
import java.util.List;

/** A space might be padding or a hole in the green, so it is not guessed at. */
final class SpacedTilesRule implements MapRule {
  @Override
  public void check(DeclaredMap map, FaultCollector findings) {
    List<Cell> cells = map.cellsWith(LineIndex::isBlank);
    if (!cells.isEmpty()) {
      findings
          .add(
              ProblemCode.SPACED_TILES,
              map.span(cells.get(0)),
              "This map has spaces between its tiles; write them side by side, with '_' for void")
          .on(cells)
          .withFix("Remove the spaces", map.respell(SpacedTilesRule::withoutBlanks))
          .withFix("Change the spaces to void", map.paint(cells, Tile.VOID));
    }
  }

  private static String withoutBlanks(String row) {
    StringBuilder tiles = new StringBuilder();
    row.codePoints().filter(glyph -> !LineIndex.isBlank(glyph)).forEach(tiles::appendCodePoint);
    return tiles.toString();
  }
}
