package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.game.Cell;
import java.util.List;

/** Word processors and chats turn three tiles of green into one character. */
final class EllipsisRule implements MapRule {
  @Override
  public void check(DeclaredMap map, FaultCollector findings) {
    List<Cell> cells = map.cellsWith(glyph -> glyph == '…');
    if (!cells.isEmpty()) {
      findings
          .add(
              ProblemCode.ELLIPSIS,
              map.span(cells.get(0)),
              "This '…' is one ellipsis character; an editor has put it in place of three dots")
          .on(cells)
          .withFix("Change every … to three dots", map.respell(row -> row.replace("…", "...")));
    }
  }
}
