package dev.puttsmith.workbench.plan.grips;

import dev.puttsmith.game.Device;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Door;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Platform;
import dev.puttsmith.game.PortalPairDials;
import dev.puttsmith.game.SpanningDevice;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.workbench.plan.editing.GestureNumbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The grips of a device with two ends. */
final class SpanGrips {
  private static final double EXIT_GRIP = 0.9;

  /** With its grip put back this near to the end, no exit is stated. */
  private static final double NO_EXIT = 0.35;

  private SpanGrips() {}

  /** One for each end, and one for the way out if it has one. */
  static List<Grip<Device>> grips(SpanningDevice span, TileMap map) {
    List<Grip<Device>> grips =
        new ArrayList<>(
            List.of(DeviceGrips.moving(span, 0, map), DeviceGrips.moving(span, 1, map)));
    if (!(span instanceof Platform)) {
      grips.add(exitOf(span));
    }
    return grips;
  }

  /** A door moves as a whole, and its ends keep to walls as a bank's do. */
  static List<Grip<Device>> grips(Door door, Hole hole) {
    return List.of(DeviceGrips.shifting(door, hole), endOf(door, 0, hole), endOf(door, 1, hole));
  }

  private static Grip<Device> endOf(Door door, int end, Hole hole) {
    Grip<Device> moving = DeviceGrips.moving(door, end, hole.map());
    return new Grip<>(Grip.Kind.SIZE, "Move the end of a door", moving.at(), moving.pull())
        .snappingTo(
            PathGrips.snapTargetOf(door, hole, Optional.of(end == 0 ? door.to() : door.at())));
  }

  private static Grip<Device> exitOf(SpanningDevice span) {
    Dial exit = PortalPairDials.EXIT;
    return new Grip<>(
        Grip.Kind.DIRECTION,
        "Aim the exit of a " + span.keyword(),
        span.to().towards(span.dials().get(exit, span.at().angleTo(span.to())), EXIT_GRIP, 0),
        (to, pointer) -> {
          if (to.distanceTo(span.to()) < NO_EXIT) {
            return new Grip.Pulled<>(
                span.withDials(span.dials().without(exit)), "the ball keeps its way");
          }
          double angle = pointer.roundAngle(span.to().angleTo(to));
          return new Grip.Pulled<>(
              span.with(exit, angle), "exit " + GestureNumbers.text(angle) + "°");
        });
  }
}
