package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.edit.Rewrite;
import dev.puttsmith.dsl.faults.Code;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.model.Clauses;
import dev.puttsmith.model.golf.HoleDeclaration;
import dev.puttsmith.model.golf.SlopeClause;

/** A slope tilts tiles. A lane has heights of its own. */
final class SlopeWithoutMap implements Rule<HoleDeclaration> {
  @Override
  public void check(HoleDeclaration hole, Surroundings surroundings, Findings findings) {
    if (Clauses.isLaneHole(hole)) {
      for (SlopeClause slope : Clauses.all(hole, SlopeClause.class)) {
        findings
            .add(
                Code.MISSING_CLAUSE,
                Nodes.head(slope),
                "A slope needs a map; on a lane, give a section a 'rise' or a 'drop'")
            .withFix("Remove it", Rewrite.of(slope).remove(slope));
      }
    }
  }
}
