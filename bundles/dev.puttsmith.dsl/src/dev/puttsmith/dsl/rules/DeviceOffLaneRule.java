package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.game.Bell;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.golf.MMappedDeclaration;
import dev.puttsmith.physics.Point;
import java.util.Comparator;

/** A device that no ball on the lanes can meet. A bell is only heard, so it may stand anywhere. */
final class DeviceOffLaneRule implements DeviceRule {
  @Override
  public boolean appliesTo(MMappedDeclaration hole) {
    return ModelQueries.isLaneHole(hole) && DeviceRule.super.appliesTo(hole);
  }

  @Override
  public void check(DeclaredMap map, FaultCollector findings) {
    if (map.hasErrorInLanes(findings)) {
      return;
    }
    for (DeclaredDevice written : map.soundDevices(findings)) {
      written.ends().stream()
          .filter(
              end ->
                  !(written.device() instanceof Bell
                      || map.isOnLane(written.device(), end.place())))
          .findFirst()
          .ifPresent(end -> report(map, written, end, findings));
    }
  }

  private static void report(
      DeclaredMap map, DeclaredDevice written, DeclaredDevice.End end, FaultCollector findings) {
    Point middle =
        map.fairway().lanes().stream()
            .map(lane -> lane.stationAt(lane.alongAt(end.place())).at())
            .min(Comparator.comparingDouble(end.place()::distanceTo))
            .orElseThrow();
    String nearest = MessagePhrases.centimetres(middle);
    written.withRemoval(
        findings
            .add(
                ProblemCode.DEVICE_OFF_LANE,
                end.span(),
                "This %s is off the lane, whose middle comes nearest at %s"
                    .formatted(MessagePhrases.device(written.device()), nearest))
            .withFix("Move it to " + nearest, map.rewrite().replace(end.span(), nearest)));
  }
}
