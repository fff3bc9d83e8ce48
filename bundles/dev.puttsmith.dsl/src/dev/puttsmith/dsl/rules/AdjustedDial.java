package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.faults.Code;
import dev.puttsmith.dsl.faults.Words;
import dev.puttsmith.dsl.syntax.Literals;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.model.Field;

/** A dial that is within its range, but with which its device cannot be built. */
final class AdjustedDial implements DeviceRule {
  private static final double ROUNDING = 1e-9;

  @Override
  public void check(WrittenMap map, Findings findings) {
    for (WrittenDevice written : map.soundDevices(findings)) {
      if (written.device() instanceof Gadget gadget) {
        for (Dial dial : gadget.kind().dials()) {
          double built = gadget.valueOn(map.hole(), dial);
          if (Math.abs(built - gadget.dials().get(dial, built)) > ROUNDING) {
            report(written, dial, built, findings);
          }
        }
      }
    }
  }

  private static void report(WrittenDevice written, Dial dial, double built, Findings findings) {
    findings
        .add(
            Code.DEVICE_ADJUSTED,
            Field.of(dial)
                .in(written.clause())
                .map(Nodes::span)
                .orElseGet(() -> Nodes.head(written.clause())),
            "This %s is built with '%s %s', the nearest that it can have"
                .formatted(Words.device(written.device()), dial.keyword(), Literals.rounded(built)))
        .on(written.clause());
  }
}
