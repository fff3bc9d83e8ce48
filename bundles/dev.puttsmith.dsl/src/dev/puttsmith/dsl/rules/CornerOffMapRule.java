package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.Cell;
import dev.puttsmith.model.ClauseFinder;
import dev.puttsmith.model.HoleTranslator;
import dev.puttsmith.model.golf.Clause;
import dev.puttsmith.model.golf.ClearClause;
import dev.puttsmith.model.golf.Position;
import dev.puttsmith.model.golf.SlopeClause;

/** A corner of a clearing or a slope that is outside its map. */
final class CornerOffMapRule implements MapRule {
  @Override
  public void check(DeclaredMap map, FaultCollector findings) {
    for (Clause clause : map.declaration().getClauses()) {
      if ((clause instanceof ClearClause || clause instanceof SlopeClause)
          && !findings.hasErrorIn(NodeSpans.span(clause))) {
        ClauseFinder.all(clause.eContents(), Position.class).stream()
            .filter(corner -> !map.tiles().contains(HoleTranslator.cell(corner)))
            .findFirst()
            .ifPresent(corner -> report(map, corner, findings));
      }
    }
  }

  private static void report(DeclaredMap map, Position corner, FaultCollector findings) {
    Cell cell = HoleTranslator.cell(corner);
    findings
        .add(ProblemCode.OUT_OF_RANGE, NodeSpans.span(corner), cell + map.beyond())
        .withRespelling(map.nearest(cell).toString());
  }
}
