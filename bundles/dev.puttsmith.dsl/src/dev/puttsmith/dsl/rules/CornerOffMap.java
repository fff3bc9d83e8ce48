package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.faults.Code;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.game.Cell;
import dev.puttsmith.model.Clauses;
import dev.puttsmith.model.Translation;
import dev.puttsmith.model.golf.Clause;
import dev.puttsmith.model.golf.ClearClause;
import dev.puttsmith.model.golf.Position;
import dev.puttsmith.model.golf.SlopeClause;

/** A corner of a clearing or a slope that is outside its map. */
final class CornerOffMap implements MapRule {
  @Override
  public void check(WrittenMap map, Findings findings) {
    for (Clause clause : map.declaration().getClauses()) {
      if ((clause instanceof ClearClause || clause instanceof SlopeClause)
          && !findings.hasErrorIn(Nodes.span(clause))) {
        Clauses.all(clause.eContents(), Position.class).stream()
            .filter(corner -> !map.tiles().contains(Translation.cell(corner)))
            .findFirst()
            .ifPresent(corner -> report(map, corner, findings));
      }
    }
  }

  private static void report(WrittenMap map, Position corner, Findings findings) {
    Cell cell = Translation.cell(corner);
    findings
        .add(Code.OUT_OF_RANGE, Nodes.span(corner), cell + map.beyond())
        .withRespelling(map.nearest(cell).toString());
  }
}
