package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.model.ClauseFinder;
import dev.puttsmith.model.golf.HoleDeclaration;
import dev.puttsmith.model.golf.SlopeClause;

/** A slope tilts tiles. A lane has heights of its own. */
final class SlopeWithoutMapRule implements ValidationRule<HoleDeclaration> {
  @Override
  public void check(
      HoleDeclaration hole, ValidationContext validationContext, FaultCollector findings) {
    if (ClauseFinder.isLaneHole(hole)) {
      for (SlopeClause slope : ClauseFinder.all(hole, SlopeClause.class)) {
        findings
            .add(
                ProblemCode.MISSING_CLAUSE,
                NodeSpans.head(slope),
                "A slope needs a map; on a lane, give a section a 'rise' or a 'drop'")
            .withFix("Remove it", TextRewrite.of(slope).remove(slope));
      }
    }
  }
}
