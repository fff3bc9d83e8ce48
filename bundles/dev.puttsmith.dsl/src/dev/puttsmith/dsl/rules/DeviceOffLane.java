package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.faults.Code;
import dev.puttsmith.dsl.faults.Words;
import dev.puttsmith.game.CupBell;
import dev.puttsmith.model.Clauses;
import dev.puttsmith.model.golf.MappedDeclaration;
import dev.puttsmith.physics.Point;
import java.util.Comparator;

/** A device that no ball on the lanes can meet. A bell is only heard, so it may stand anywhere. */
final class DeviceOffLane implements DeviceRule {
  @Override
  public boolean appliesTo(MappedDeclaration hole) {
    return Clauses.isLaneHole(hole) && DeviceRule.super.appliesTo(hole);
  }

  @Override
  public void check(WrittenMap map, Findings findings) {
    if (map.hasErrorInLanes(findings)) {
      return;
    }
    for (WrittenDevice written : map.soundDevices(findings)) {
      written.ends().stream()
          .filter(
              end ->
                  !(written.device() instanceof CupBell
                      || map.isOnLane(written.device(), end.place())))
          .findFirst()
          .ifPresent(end -> report(map, written, end, findings));
    }
  }

  private static void report(
      WrittenMap map, WrittenDevice written, WrittenDevice.End end, Findings findings) {
    Point middle =
        map.fairway().lanes().stream()
            .map(lane -> lane.stationAt(lane.alongAt(end.place())).at())
            .min(Comparator.comparingDouble(end.place()::distanceTo))
            .orElseThrow();
    String nearest = Words.centimetres(middle);
    written.withRemoval(
        findings
            .add(
                Code.DEVICE_OFF_LANE,
                end.span(),
                "This %s is off the lane, whose middle comes nearest at %s"
                    .formatted(Words.device(written.device()), nearest))
            .withFix("Move it to " + nearest, map.rewrite().replace(end.span(), nearest)));
  }
}
