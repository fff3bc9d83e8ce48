package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.game.Windmill;
import dev.puttsmith.game.WindmillDials;

/** A windmill that is too narrow for the ball is only a wall. */
final class NarrowWindmillRule implements DeviceRule {
  @Override
  public void check(DeclaredMap map, FaultCollector findings) {
    if (findings.has(ProblemCode.IMPOSSIBLE_SIZE)) {
      return;
    }
    for (DeclaredDevice written : map.soundDevices(findings)) {
      if (written.device() instanceof Windmill windmill && !windmill.passableOn(map.hole())) {
        findings.add(
            ProblemCode.IMPOSSIBLE_SIZE,
            written.spanOf(WindmillDials.OPENING),
            "The ball does not fit through this windmill; widen its opening");
      }
    }
  }
}
