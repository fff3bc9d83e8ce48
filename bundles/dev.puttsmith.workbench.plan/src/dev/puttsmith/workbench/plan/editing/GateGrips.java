package dev.puttsmith.workbench.plan.editing;

import static dev.puttsmith.workbench.plan.editing.GestureNumbers.text;

import dev.puttsmith.game.Gate;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Trig;
import java.util.ArrayList;
import java.util.List;

/** The grips that shape a gate. */
public final class GateGrips {
  private static final double SHORTEST = 0.25;

  /** Keeps the grips for travel clear of those for length when a gate stands still. */
  private static final double TRAVEL_GRIP_GAP = 0.3;

  private GateGrips() {}

  /** A drag gives a new gate its direction and its travel. */
  static DeviceGrip.Outcome dragged(Gate gate, Point press, PlanPointer pointer) {
    double travel = pointer.roundLength(press.distanceTo(pointer.place()));
    return travelling(
        withAngle(gate, pointer.roundAngle(press.angleTo(pointer.place()) - 90)), travel);
  }

  static List<DeviceGrip> grips(Gate gate, TileMap map) {
    List<DeviceGrip> grips = new ArrayList<>(List.of(DeviceGrip.moving(gate, 0, map)));
    for (int end : new int[] {1, -1}) {
      grips.add(sizeGrip(gate, end));
      grips.add(travelGrip(gate, end));
    }
    grips.add(
        new DeviceGrip(
            DeviceGrip.Kind.DIRECTION,
            "Turn gate",
            from(gate, gate.angle() - 90, 0.9),
            (to, pointer) -> {
              double angle = pointer.roundAngle(gate.at().angleTo(to));
              return new DeviceGrip.Outcome(withAngle(gate, angle), "angle " + text(angle) + "°");
            }));
    return grips;
  }

  private static DeviceGrip sizeGrip(Gate gate, int end) {
    return new DeviceGrip(
        DeviceGrip.Kind.SIZE,
        "Change gate length",
        from(gate, gate.angle(), end * gate.length() / 2),
        (to, pointer) -> {
          double length = Math.max(SHORTEST, pointer.roundLength(2 * end * along(gate, to)));
          return new DeviceGrip.Outcome(withLength(gate, length), "length " + text(length));
        });
  }

  private static DeviceGrip travelGrip(Gate gate, int end) {
    double rest = gate.length() / 2 + TRAVEL_GRIP_GAP;
    return new DeviceGrip(
        DeviceGrip.Kind.TRAVEL,
        "Change gate travel",
        from(gate, gate.angle(), end * (rest + Math.abs(gate.amplitude()))),
        (to, pointer) -> {
          double travel = Math.max(0, pointer.roundLength(end * along(gate, to) - rest));
          return travelling(gate, gate.amplitude() < 0 ? -travel : travel);
        });
  }

  private static DeviceGrip.Outcome travelling(Gate gate, double amplitude) {
    return new DeviceGrip.Outcome(withAmplitude(gate, amplitude), "amplitude " + text(amplitude));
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

  public static Gate withLength(Gate gate, double length) {
    return new Gate(gate.at(), length, gate.amplitude(), gate.speed(), gate.phase(), gate.angle());
  }

  public static Gate withAmplitude(Gate gate, double amplitude) {
    return new Gate(gate.at(), gate.length(), amplitude, gate.speed(), gate.phase(), gate.angle());
  }

  public static Gate withSpeed(Gate gate, double speed) {
    return new Gate(gate.at(), gate.length(), gate.amplitude(), speed, gate.phase(), gate.angle());
  }

  public static Gate withPhase(Gate gate, double phase) {
    return new Gate(gate.at(), gate.length(), gate.amplitude(), gate.speed(), phase, gate.angle());
  }

  public static Gate withAngle(Gate gate, double angle) {
    return new Gate(gate.at(), gate.length(), gate.amplitude(), gate.speed(), gate.phase(), angle);
  }
}
