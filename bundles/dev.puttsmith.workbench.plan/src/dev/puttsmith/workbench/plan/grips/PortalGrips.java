package dev.puttsmith.workbench.plan.grips;

import dev.puttsmith.game.Device;
import dev.puttsmith.game.PortalPair;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.workbench.plan.editing.DeviceOperations;
import dev.puttsmith.workbench.plan.editing.GestureNumbers;
import java.util.List;
import java.util.OptionalDouble;

/** The grips of a portal pair: one for each end, and one for the way out. */
public final class PortalGrips {
  private static final double EXIT_GRIP = 0.9;

  /** With its grip put back this near to the middle of the portal, the ball keeps its own way. */
  private static final double NO_EXIT = 0.35;

  private PortalGrips() {}

  static List<Grip<Device>> grips(PortalPair pair, TileMap map) {
    Grip<Device> exit =
        new Grip<>(
            Grip.Kind.DIRECTION,
            "Aim the exit of a portal",
            pair.to().towards(pair.exit().orElse(pair.at().angleTo(pair.to())), EXIT_GRIP, 0),
            (to, pointer) -> {
              if (to.distanceTo(pair.to()) < NO_EXIT) {
                return new Grip.Pulled<>(
                    DeviceOperations.with(pair, pair.oneWay(), OptionalDouble.empty()),
                    "the ball keeps its way");
              }
              double angle = pointer.roundAngle(pair.to().angleTo(to));
              return new Grip.Pulled<>(
                  DeviceOperations.with(pair, pair.oneWay(), OptionalDouble.of(angle)),
                  "exit " + GestureNumbers.text(angle) + "°");
            });
    return List.of(DeviceGrips.moving(pair, 0, map), DeviceGrips.moving(pair, 1, map), exit);
  }
}
