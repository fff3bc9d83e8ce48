package dev.puttsmith.workbench.plan.grips;

import dev.puttsmith.game.Device;
import dev.puttsmith.game.Door;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Switch;
import dev.puttsmith.game.SwitchDials;
import dev.puttsmith.physics.Point;
import java.util.Comparator;
import java.util.List;

/** The grips of a switch: its place, and a wire that is dragged to a door. */
final class SwitchGrips {
  /** In tiles: how far the wire's grip is from the switch's rim, and may be dropped from a door. */
  private static final double REACH = 0.4;

  private SwitchGrips() {}

  static List<Grip<Device>> grips(Switch wired, Hole hole) {
    Point plug = wired.at().plus(0, -wired.dials().get(SwitchDials.RADIUS) - REACH / 2);
    return List.of(
        DeviceGrips.moving(wired, 0, hole.map()),
        new Grip<>(
            Grip.Kind.TRAVEL, "Wire a switch", plug, (to, pointer) -> draggedTo(wired, to, hole)));
  }

  /** Wires it to the door at a place, or takes away the wire that it has to that. */
  static Grip.Pulled<Device> draggedTo(Switch wired, Point place, Hole hole) {
    Comparator<Door> nearer =
        Comparator.comparingDouble(door -> door.footprintOn(hole).distanceTo(place));
    return hole.all(Door.class).stream()
        .filter(door -> door.footprintOn(hole).distanceTo(place) <= REACH)
        .min(nearer)
        .map(
            door ->
                wired.doors().contains(door.name())
                    ? new Grip.Pulled<Device>(
                        wired.rewired(
                            names ->
                                names.stream().filter(name -> !name.equals(door.name())).toList()),
                        "leaves " + door.name() + " alone")
                    : new Grip.Pulled<Device>(
                        wired.wiredTo(door), (door.open() ? "shuts " : "opens ") + door.name()))
        .orElse(new Grip.Pulled<>(wired, "drag on to a door"));
  }
}
