package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.game.Bank;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Pipe;
import dev.puttsmith.game.PipeDials;
import dev.puttsmith.game.Platform;
import dev.puttsmith.game.PortalPair;
import dev.puttsmith.game.PortalPairDials;

/** A bank with no length, or a pair of portals that lie on each other. */
final class DeviceEndsMeetRule implements DeviceRule {
  private static final double SHORTEST = 0.01;

  @Override
  public void check(DeclaredMap map, FaultCollector findings) {
    for (DeclaredDevice written : map.soundDevices(findings)) {
      Device device = written.device();
      double apart =
          written.ends().size() == 2
              ? written.ends().get(0).place().distanceTo(written.ends().get(1).place())
              : Double.NaN;
      if (device instanceof PortalPair || device instanceof Pipe) {
        if (apart
            < 2
                * device.valueOn(
                    map.hole(),
                    device instanceof Pipe ? PipeDials.RADIUS : PortalPairDials.RADIUS)) {
          report(
              written,
              "The ends of this " + MessagePhrases.device(device) + " overlap; move them apart",
              findings);
        }
      } else if (apart < SHORTEST
          && !(device instanceof Bank bank && bank.path().steps().size() > 1)) {
        report(
            written,
            "This "
                + MessagePhrases.device(device)
                + " has no "
                + (device instanceof Platform ? "way to go" : "length")
                + "; move one of its ends",
            findings);
      }
    }
  }

  private static void report(DeclaredDevice written, String message, FaultCollector findings) {
    written.withRemoval(findings.add(ProblemCode.ENDS_MEET, written.ends().get(1).span(), message));
  }
}
