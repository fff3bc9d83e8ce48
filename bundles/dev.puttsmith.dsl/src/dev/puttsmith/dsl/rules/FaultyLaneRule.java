package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.lanes.LaneFault;
import dev.puttsmith.model.golf.MHole;
import dev.puttsmith.model.golf.MLane;
import java.util.List;

/** A lane that cannot be built or played as it is written. */
final class FaultyLaneRule implements ValidationRule<MHole> {
  @Override
  public void check(MHole hole, ValidationContext validationContext, FaultCollector findings) {
    List<MLane> lanes = hole.getLanes();
    // With a stand-in for one number, all that follows it would lie somewhere else.
    if (lanes.isEmpty()
        || findings.has(ProblemCode.TOO_LARGE)
        || lanes.stream().map(NodeSpans::span).anyMatch(findings::hasErrorIn)) {
      return;
    }
    for (LaneFault found : LaneFault.of(validationContext.played(hole))) {
      MLane lane = lanes.get(found.lane());
      Span span =
          found.section() < 0
              ? NodeSpans.head(lane)
              : NodeSpans.span(lane.getSections().get(found.section()));
      SourceFault fault =
          findings.add(
              new SourceFault(found.kind().code(), found.kind().severity(), span, found.message()));
      if (found.kind() == LaneFault.Kind.NO_GREEN) {
        fault.withFix("End it with a green", TextRewrite.of(lane).addLast(lane, "green"));
      } else if (found.kind() == LaneFault.Kind.EMPTY) {
        fault.withFix(
            "Add a straight and a green",
            TextRewrite.of(lane).addLast(lane, "straight length 2\ngreen"));
      }
    }
  }
}
