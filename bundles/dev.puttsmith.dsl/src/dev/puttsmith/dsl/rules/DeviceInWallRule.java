package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.game.Footprint;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Mound;
import java.util.List;

/** The ball could never meet a device inside a wall, nor leave a portal there. */
final class DeviceInWallRule implements MapRule {
  @Override
  public void check(DeclaredMap map, FaultCollector findings) {
    if (findings.has(ProblemCode.RAGGED_ROW)) {
      return;
    }
    for (DeclaredDevice written : map.soundDevices(findings)) {
      // Gates slide out of walls, and banks end in them.
      if (!(written.device() instanceof Gate
          || written.isWall()
          || written.device() instanceof Mound)) {
        written.ends().stream()
            .filter(end -> Footprint.solidOf(map.tiles(), end.cell()).distanceTo(end.place()) < 0)
            .filter(
                end ->
                    !map.isOnLane(written.device(), end.place())
                        && !map.isOnArea(written, end.place()))
            .findFirst()
            .ifPresent(end -> report(map, written, end, findings));
      }
    }
  }

  private static void report(
      DeclaredMap map, DeclaredDevice written, DeclaredDevice.End end, FaultCollector findings) {
    String message =
        "This %s stands inside the %s at %s"
            .formatted(
                MessagePhrases.device(written.device()),
                MessagePhrases.tile(map.tiles().tileAt(end.cell())),
                end.cell());
    SourceFault fault =
        findings.add(ProblemCode.DEVICE_IN_WALL, end.span(), message).on(List.of(end.cell()));
    map.greenNearest(end.place())
        .ifPresent(
            green ->
                fault.withFix(
                    "Move it to " + green, map.rewrite().replace(end.span(), green.toString())));
    written.withRemoval(fault);
  }
}
