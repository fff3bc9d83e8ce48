package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.PortalPair;
import dev.puttsmith.game.TileMap;
import java.util.List;
import java.util.OptionalDouble;

/** The grips of a portal pair: one for each end, and one for the way out. */
public final class PortalGrips {
  private static final double EXIT_GRIP = 0.9;

  /** With its grip put back this near to the middle of the portal, the ball keeps its own way. */
  private static final double NO_EXIT = 0.35;

  private PortalGrips() {}

  public static PortalPair with(PortalPair pair, boolean oneWay, OptionalDouble exit) {
    return new PortalPair(pair.name(), pair.at(), pair.to(), oneWay, exit);
  }

  static List<DeviceGrip> grips(PortalPair pair, TileMap map) {
    DeviceGrip exit =
        new DeviceGrip(
            DeviceGrip.Kind.DIRECTION,
            "Aim the exit of a portal",
            pair.to().towards(pair.exit().orElse(pair.at().angleTo(pair.to())), EXIT_GRIP, 0),
            (to, pointer) -> {
              if (to.distanceTo(pair.to()) < NO_EXIT) {
                return new DeviceGrip.Outcome(
                    with(pair, pair.oneWay(), OptionalDouble.empty()), "the ball keeps its way");
              }
              double angle = pointer.roundAngle(pair.to().angleTo(to));
              return new DeviceGrip.Outcome(
                  with(pair, pair.oneWay(), OptionalDouble.of(angle)),
                  "exit " + GestureNumbers.text(angle) + "°");
            });
    return List.of(DeviceGrip.moving(pair, 0, map), DeviceGrip.moving(pair, 1, map), exit);
  }
}
