package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.compile.ClauseFinder;
import dev.puttsmith.dsl.compile.HoleTranslator;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.Cell;
import dev.puttsmith.model.golf.MClause;
import dev.puttsmith.model.golf.MClearArea;
import dev.puttsmith.model.golf.MPosition;
import dev.puttsmith.model.golf.MSlope;

/** A corner of a clearing or a slope that is outside its map. */
final class CornerOffMapRule implements MapRule {
  @Override
  public void check(DeclaredMap map, FaultCollector findings) {
    for (MClause clause : map.declaration().getClauses()) {
      if ((clause instanceof MClearArea || clause instanceof MSlope)
          && !findings.hasErrorIn(NodeSpans.span(clause))) {
        ClauseFinder.all(clause.eContents(), MPosition.class).stream()
            .filter(corner -> !map.tiles().contains(HoleTranslator.cell(corner)))
            .findFirst()
            .ifPresent(corner -> report(map, corner, findings));
      }
    }
  }

  private static void report(DeclaredMap map, MPosition corner, FaultCollector findings) {
    Cell cell = HoleTranslator.cell(corner);
    findings
        .add(ProblemCode.OUT_OF_RANGE, NodeSpans.span(corner), cell + map.beyond())
        .withRespelling(map.nearest(cell).toString());
  }
}
