package dev.puttsmith.workbench.plan.editing;

import static dev.puttsmith.workbench.plan.editing.Numbers.text;

import dev.puttsmith.game.Device;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Hole;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Trig;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Placing gates, and the grips that shape them. */
public final class Gates {
  private static final double SHORTEST = 0.25;

  /** Keeps the grips for travel clear of those for length when a gate stands still. */
  private static final double TRAVEL_GRIP_GAP = 0.3;

  private Gates() {}

  /** A click places an ordinary gate; a drag gives it its direction and its travel. */
  static Gesture placing(Hole hole, Symmetry symmetry, Pointer press) {
    Point at = press.roundPlace(press.place().x(), press.place().y());
    Gate plain = new Gate(at, 1.5, 1, 1.5, 0, 0);
    return pointer -> {
      double dragged = press.place().distanceTo(pointer.place());
      double angle = pointer.roundAngle(press.place().angleTo(pointer.place()) - 90);
      Gate gate =
          dragged < 0.5
              ? plain
              : withAngle(withAmplitude(plain, pointer.roundLength(dragged)), angle);
      Map<Point, Device> images = new LinkedHashMap<>();
      symmetry
          .<Device>images(gate, (mirror, image) -> mirror.of(image, hole.map()))
          .forEach(image -> images.putIfAbsent(image.at(), image));
      return Devices.added("Place gate", hole, List.copyOf(images.values()))
          .noting(measure(gate, Grip.Kind.TRAVEL));
    };
  }

  static List<Grip> grips(Gate gate) {
    List<Grip> grips = new ArrayList<>();
    grips.add(
        new Grip(
            Grip.Kind.POSITION,
            "Move gate",
            gate.at(),
            (to, pointer) -> gate.movedTo(pointer.roundPlace(to.x(), to.y()))));
    for (int end : new int[] {1, -1}) {
      grips.add(sizeGrip(gate, end));
      grips.add(travelGrip(gate, end));
    }
    grips.add(
        new Grip(
            Grip.Kind.DIRECTION,
            "Turn gate",
            from(gate, gate.angle() - 90, 0.9),
            (to, pointer) -> withAngle(gate, pointer.roundAngle(gate.at().angleTo(to)))));
    return grips;
  }

  private static Grip sizeGrip(Gate gate, int end) {
    return new Grip(
        Grip.Kind.SIZE,
        "Change gate length",
        from(gate, gate.angle(), end * gate.length() / 2),
        (to, pointer) ->
            withLength(gate, Math.max(SHORTEST, pointer.roundLength(2 * end * along(gate, to)))));
  }

  private static Grip travelGrip(Gate gate, int end) {
    double rest = gate.length() / 2 + TRAVEL_GRIP_GAP;
    return new Grip(
        Grip.Kind.TRAVEL,
        "Change gate travel",
        from(gate, gate.angle(), end * (rest + Math.abs(gate.amplitude()))),
        (to, pointer) -> {
          double travel = Math.max(0, pointer.roundLength(end * along(gate, to) - rest));
          return withAmplitude(gate, gate.amplitude() < 0 ? -travel : travel);
        });
  }

  static String measure(Gate gate, Grip.Kind kind) {
    return switch (kind) {
      case POSITION -> "at (" + text(gate.at().x()) + ", " + text(gate.at().y()) + ")";
      case SIZE -> "length " + text(gate.length());
      case TRAVEL -> "amplitude " + text(gate.amplitude());
      case DIRECTION -> "angle " + text(gate.angle()) + "°";
    };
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
