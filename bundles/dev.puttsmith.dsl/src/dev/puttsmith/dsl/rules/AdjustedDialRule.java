package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.syntax.LiteralSyntax;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Gadget;

/** A dial that is within its range, but with which its device cannot be built. */
final class AdjustedDialRule implements DeviceRule {
  private static final double ROUNDING = 1e-9;

  @Override
  public void check(DeclaredMap map, FaultCollector findings) {
    for (DeclaredDevice written : map.soundDevices(findings)) {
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

  private static void report(
      DeclaredDevice written, Dial dial, double built, FaultCollector findings) {
    findings
        .add(
            ProblemCode.DEVICE_ADJUSTED,
            written.spanOf(dial),
            "This %s is built with '%s %s', the nearest that it can have"
                .formatted(
                    MessagePhrases.device(written.device()),
                    dial.keyword(),
                    LiteralSyntax.rounded(built)))
        .on(written.clause());
  }
}
