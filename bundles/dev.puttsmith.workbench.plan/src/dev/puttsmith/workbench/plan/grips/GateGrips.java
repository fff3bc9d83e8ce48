package dev.puttsmith.workbench.plan.grips;

import static dev.puttsmith.workbench.plan.editing.GestureNumbers.text;

import dev.puttsmith.game.Device;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Trig;
import dev.puttsmith.workbench.plan.editing.DeviceOperations;
import dev.puttsmith.workbench.plan.editing.PlanPointer;
import java.util.ArrayList;
import java.util.List;

/** The grips that shape a gate. */
public final class GateGrips {
  private static final double SHORTEST = 0.25;

  /** Keeps the grips for travel clear of those for length when a gate stands still. */
  private static final double TRAVEL_GRIP_GAP = 0.3;

  private GateGrips() {}

  /** A drag gives a new gate its direction and its travel. */
  static Grip.Pulled<Device> dragged(Gate gate, Point press, PlanPointer pointer) {
    double travel = pointer.roundLength(press.distanceTo(pointer.place()));
    return travelling(
        DeviceOperations.withAngle(gate, pointer.roundAngle(press.angleTo(pointer.place()) - 90)),
        travel);
  }

  static List<Grip<Device>> grips(Gate gate, TileMap map) {
    List<Grip<Device>> grips = new ArrayList<>(List.of(DeviceGrips.moving(gate, 0, map)));
    for (int end : new int[] {1, -1}) {
      grips.add(sizeGrip(gate, end));
      grips.add(travelGrip(gate, end));
    }
    grips.add(
        new Grip<>(
            Grip.Kind.DIRECTION,
            "Turn gate",
            from(gate, gate.angle() - 90, 0.9),
            (to, pointer) -> {
              double angle = pointer.roundAngle(gate.at().angleTo(to));
              return new Grip.Pulled<>(
                  DeviceOperations.withAngle(gate, angle), "angle " + text(angle) + "°");
            }));
    return grips;
  }

  private static Grip<Device> sizeGrip(Gate gate, int end) {
    return new Grip<>(
        Grip.Kind.SIZE,
        "Change gate length",
        from(gate, gate.angle(), end * gate.length() / 2),
        (to, pointer) -> {
          double length = Math.max(SHORTEST, pointer.roundLength(2 * end * along(gate, to)));
          return new Grip.Pulled<>(
              DeviceOperations.withLength(gate, length), "length " + text(length));
        });
  }

  private static Grip<Device> travelGrip(Gate gate, int end) {
    double rest = gate.length() / 2 + TRAVEL_GRIP_GAP;
    return new Grip<>(
        Grip.Kind.TRAVEL,
        "Change gate travel",
        from(gate, gate.angle(), end * (rest + Math.abs(gate.amplitude()))),
        (to, pointer) -> {
          double travel = Math.max(0, pointer.roundLength(end * along(gate, to) - rest));
          return travelling(gate, gate.amplitude() < 0 ? -travel : travel);
        });
  }

  private static Grip.Pulled<Device> travelling(Gate gate, double amplitude) {
    return new Grip.Pulled<>(
        DeviceOperations.withAmplitude(gate, amplitude), "amplitude " + text(amplitude));
  }

  private static Point from(Gate gate, double angle, double distance) {
    return new Point(
        gate.at().x() + distance * Trig.cosDegrees(angle),
        gate.at().y() + distance * Trig.sinDegrees(angle));
  }

  private static double along(Gate gate, Point place) {
    return (place.x() - gate.at().x()) * Trig.cosDegrees(gate.angle())
        + (place.y() - gate.at().y()) * Trig.sinDegrees(gate.angle());
  }
}
