package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.game.Bank;
import dev.puttsmith.game.PortalPair;
import dev.puttsmith.physics.PhysicsConstant;

/** A bank with no length, or a pair of portals that lie on each other. */
final class DeviceEndsMeetRule implements DeviceRule {
  private static final double SHORTEST_BANK = 0.01;

  @Override
  public void check(DeclaredMap map, FaultCollector findings) {
    double portalWidth =
        2 * map.hole().physics().get(PhysicsConstant.PORTAL_RADIUS) / map.hole().scale();
    for (DeclaredDevice written : map.soundDevices(findings)) {
      if (written.device() instanceof Bank bank
          && bank.at().distanceTo(bank.to()) < SHORTEST_BANK) {
        report(written, "This bank has no length; move one of its ends", findings);
      } else if (written.device() instanceof PortalPair pair
          && pair.at().distanceTo(pair.to()) < portalWidth) {
        report(written, "The ends of this portal pair overlap; move them apart", findings);
      }
    }
  }

  private static void report(DeclaredDevice written, String message, FaultCollector findings) {
    written.withRemoval(findings.add(ProblemCode.ENDS_MEET, written.ends().get(1).span(), message));
  }
}
