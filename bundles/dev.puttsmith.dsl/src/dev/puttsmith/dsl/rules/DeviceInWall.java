package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.faults.Code;
import dev.puttsmith.dsl.faults.Fault;
import dev.puttsmith.dsl.faults.Words;
import dev.puttsmith.game.Bank;
import dev.puttsmith.game.Footprint;
import dev.puttsmith.game.Gate;
import java.util.List;

/** The ball could never meet a device inside a wall, nor leave a portal there. */
final class DeviceInWall implements MapRule {
  @Override
  public void check(WrittenMap map, Findings findings) {
    if (findings.has(Code.RAGGED_ROW)) {
      return;
    }
    for (WrittenDevice written : map.soundDevices(findings)) {
      // Gates slide out of walls, and banks end in them.
      if (!(written.device() instanceof Gate || written.device() instanceof Bank)) {
        written.ends().stream()
            .filter(end -> Footprint.solidOf(map.tiles(), end.cell()).distanceTo(end.place()) < 0)
            .filter(end -> !map.isOnLane(written.device(), end.place()))
            .findFirst()
            .ifPresent(end -> report(map, written, end, findings));
      }
    }
  }

  private static void report(
      WrittenMap map, WrittenDevice written, WrittenDevice.End end, Findings findings) {
    String message =
        "This %s stands inside the %s at %s"
            .formatted(
                Words.device(written.device()),
                Words.tile(map.tiles().tileAt(end.cell())),
                end.cell());
    Fault fault = findings.add(Code.DEVICE_IN_WALL, end.span(), message).on(List.of(end.cell()));
    map.greenNearest(end.place())
        .ifPresent(
            green ->
                fault.withFix(
                    "Move it to " + green, map.rewrite().replace(end.span(), green.toString())));
    written.withRemoval(fault);
  }
}
