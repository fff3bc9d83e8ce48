package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.golf.MHole;
import dev.puttsmith.model.golf.MSlope;

/** A slope tilts tiles. A lane has heights of its own. */
final class SlopeWithoutMapRule implements ValidationRule<MHole> {
  @Override
  public void check(MHole hole, ValidationContext validationContext, FaultCollector findings) {
    if (ModelQueries.isLaneHole(hole) || ModelQueries.isAreaHole(hole)) {
      for (MSlope slope : hole.getSlopes()) {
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
