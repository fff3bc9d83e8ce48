package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.compile.HoleTranslator;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.Cell;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.golf.MCell;
import dev.puttsmith.model.golf.MRectangle;

/** A corner of a clearing or a slope that is outside its map. */
final class CornerOffMapRule implements MapRule {
  @Override
  public void check(DeclaredMap map, FaultCollector findings) {
    for (MRectangle clause : ModelQueries.all(map.declaration().eContents(), MRectangle.class)) {
      if (!findings.hasErrorIn(NodeSpans.span(clause))) {
        ModelQueries.all(clause.eContents(), MCell.class).stream()
            .filter(corner -> !map.tiles().contains(HoleTranslator.cell(corner)))
            .findFirst()
            .ifPresent(corner -> report(map, corner, findings));
      }
    }
  }

  private static void report(DeclaredMap map, MCell corner, FaultCollector findings) {
    Cell cell = HoleTranslator.cell(corner);
    findings
        .add(ProblemCode.OUT_OF_RANGE, NodeSpans.span(corner), cell + map.beyond())
        .withRespelling(map.nearest(cell).toString());
  }
}
