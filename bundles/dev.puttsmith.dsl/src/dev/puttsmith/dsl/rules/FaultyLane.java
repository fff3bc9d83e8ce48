package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.edit.Rewrite;
import dev.puttsmith.dsl.faults.Code;
import dev.puttsmith.dsl.faults.Fault;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.game.lanes.LaneFault;
import dev.puttsmith.model.Clauses;
import dev.puttsmith.model.golf.HoleDeclaration;
import dev.puttsmith.model.golf.LaneClause;
import java.util.List;

/** A lane that cannot be built or played as it is written. */
final class FaultyLane implements Rule<HoleDeclaration> {
  @Override
  public void check(HoleDeclaration hole, Surroundings surroundings, Findings findings) {
    List<LaneClause> lanes = Clauses.all(hole, LaneClause.class);
    // With a stand-in for one number, all that follows it would lie somewhere else.
    if (lanes.isEmpty()
        || findings.has(Code.TOO_LARGE)
        || lanes.stream().map(Nodes::span).anyMatch(findings::hasErrorIn)) {
      return;
    }
    for (LaneFault found : LaneFault.of(surroundings.played(hole))) {
      LaneClause lane = lanes.get(found.lane());
      Span span =
          found.section() < 0
              ? Nodes.head(lane)
              : Nodes.span(lane.getSections().get(found.section()));
      Fault fault =
          findings.add(
              new Fault(Code.wordOf(found.kind()), found.kind().severity(), span, found.message()));
      if (found.kind() == LaneFault.Kind.NO_GREEN) {
        fault.withFix(
            "End it with a green", Rewrite.of(lane).addLast(lane, lane.getSections(), "green"));
      } else if (found.kind() == LaneFault.Kind.EMPTY) {
        fault.withFix(
            "Add a straight and a green",
            Rewrite.of(lane).addLast(lane, List.of(), "straight length 2\ngreen"));
      }
    }
  }
}
