package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.Area;
import dev.puttsmith.game.Bank;
import dev.puttsmith.game.Entity;
import dev.puttsmith.game.PathDevice;
import dev.puttsmith.game.shapes.ShapePath;
import dev.puttsmith.model.golf.MPathDevice;
import dev.puttsmith.model.golf.MPathStep;
import dev.puttsmith.physics.PathLeg;
import java.util.List;
import java.util.OptionalInt;

/** The first thing that is wrong with the path of a bank or an area. */
final class BadPathRule implements DeviceRule {
  private static final double SHORTEST = 0.01;

  @Override
  public void check(DeclaredMap map, FaultCollector findings) {
    for (DeclaredDevice written : map.soundDevices(findings)) {
      boolean plainBank = written.device() instanceof Bank bank && bank.path().points().size() == 2;
      if (written.device() instanceof PathDevice device
          && !plainBank
          && !(device instanceof Entity)
          && !device.path().steps().isEmpty()) {
        List<MPathStep> steps = ((MPathDevice) written.clause()).getSteps();
        if (hasSoundSteps(device.path(), steps, map, findings)) {
          checkWhole(written, device, steps, findings);
        }
      }
    }
  }

  private static boolean hasSoundSteps(
      ShapePath path, List<MPathStep> steps, DeclaredMap map, FaultCollector findings) {
    List<PathLeg> legs = path.legs();
    for (int i = 0; i < steps.size(); i++) {
      MPathStep step = steps.get(i);
      if (legs.get(i).from().distanceTo(legs.get(i).to()) < SHORTEST) {
        String advice = step.getVia() == null ? "" : "; a whole circle takes two arcs";
        findings
            .add(
                ProblemCode.BAD_PATH,
                NodeSpans.span(step.getTo()),
                "The path is at this point already" + advice)
            .withFix("Remove this point", map.rewrite().remove(step));
        return false;
      } else if (step.getVia() != null && !legs.get(i).isArc()) {
        Span via = Span.between(NodeSpans.span(step).offset(), NodeSpans.span(step.getVia()).end());
        findings
            .add(
                ProblemCode.BAD_PATH,
                NodeSpans.span(step.getVia()),
                "This point is in line with the two beside it, so no arc goes through all three;"
                    + " move it to one side")
            .withFix("Make it a straight line", map.rewrite().remove(via));
        return false;
      }
    }
    return true;
  }

  private static void checkWhole(
      DeclaredDevice written, PathDevice device, List<MPathStep> steps, FaultCollector findings) {
    ShapePath path = device instanceof Area ? device.path().closed() : device.path();
    OptionalInt crossing = path.firstCrossing();
    if (crossing.isPresent()) {
      boolean closing = crossing.getAsInt() == steps.size();
      written.withRemoval(
          findings.add(
              ProblemCode.BAD_PATH,
              NodeSpans.span(steps.get(crossing.getAsInt() - (closing ? 1 : 0)).getTo()),
              "The path crosses itself on its way "
                  + (closing ? "from this point back to its start" : "to this point")));
    } else if (device instanceof Area area && area.shape().isEmpty()) {
      written.withRemoval(
          findings.add(
              ProblemCode.BAD_PATH,
              NodeSpans.head(written.clause()),
              "This area encloses nothing; give it a third corner, or an arc"));
    }
  }
}
