package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.faults.Code;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.game.Windmill;
import dev.puttsmith.model.Field;

/** A windmill that is too narrow for the ball is only a wall. */
final class NarrowWindmill implements DeviceRule {
  @Override
  public void check(WrittenMap map, Findings findings) {
    if (findings.has(Code.IMPOSSIBLE_SIZE)) {
      return;
    }
    for (WrittenDevice written : map.soundDevices(findings)) {
      if (written.device() instanceof Windmill windmill && !windmill.passableOn(map.hole())) {
        findings.add(
            Code.IMPOSSIBLE_SIZE,
            Field.of(Windmill.OPENING)
                .in(written.clause())
                .map(Nodes::span)
                .orElseGet(() -> Nodes.head(written.clause())),
            "The ball does not fit through this windmill; widen its opening");
      }
    }
  }
}
