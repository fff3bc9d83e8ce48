package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Fan;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Windmill;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Trig;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The grips of a gadget: its place, its angle, and each length that can be seen from above. */
public final class GadgetGrips {
  /** Keeps the grip for a small radius clear of that for the place. */
  private static final double RADIUS_GAP = 0.25;

  private static final double LEAST_ARM = 0.9;

  /**
   * A dial that is a distance on the plan.
   *
   * @param base where the distance is 0
   * @param share how much of the dial's value the distance is
   */
  private record Extent(Dial dial, DeviceGrip.Kind kind, Point base, double aim, double share) {
    DeviceGrip gripOf(Gadget gadget, Hole hole) {
      return new DeviceGrip(
          kind,
          "Change " + DeviceOperations.nounOf(gadget) + " " + dial.keyword(),
          base.towards(aim, share * gadget.valueOn(hole, dial), 0),
          (to, pointer) -> {
            double along = base.distanceTo(to) * Trig.cosDegrees(base.angleTo(to) - aim);
            return resized(gadget, dial, along / share, pointer);
          });
    }
  }

  private GadgetGrips() {}

  /** The same gadget if the dial already stands there, so that the text gains no idle words. */
  public static Gadget with(Gadget gadget, Dial dial, double value, Hole hole) {
    return gadget.valueOn(hole, dial) == value ? gadget : gadget.with(dial, value);
  }

  static List<DeviceGrip> grips(Gadget gadget, Hole hole) {
    List<DeviceGrip> grips = new ArrayList<>(List.of(DeviceGrip.moving(gadget, 0, hole.map())));
    extentsOf(gadget).forEach(extent -> grips.add(extent.gripOf(gadget, hole)));
    if (gadget.kind().turns()) {
      double body = radiusOf(gadget).map(dial -> gadget.valueOn(hole, dial)).orElse(0.5);
      grips.add(
          new DeviceGrip(
              DeviceGrip.Kind.DIRECTION,
              "Turn " + DeviceOperations.nounOf(gadget),
              gadget.at().towards(gadget.dials().get(Gadget.ANGLE), body + LEAST_ARM / 2, 0),
              (to, pointer) -> aimed(gadget, gadget.at().angleTo(to), pointer, hole)));
    }
    return grips;
  }

  /** What a drag from its place does to a new gadget: aims it if it turns, and else sizes it. */
  static DeviceGrip.Outcome dragged(Gadget gadget, Point press, PlanPointer pointer, Hole hole) {
    return gadget.kind().turns()
        ? aimed(gadget, press.angleTo(pointer.place()), pointer, hole)
        : radiusOf(gadget)
            .map(radius -> resized(gadget, radius, press.distanceTo(pointer.place()), pointer))
            .orElse(new DeviceGrip.Outcome(gadget, ""));
  }

  private static DeviceGrip.Outcome aimed(
      Gadget gadget, double bearing, PlanPointer rounding, Hole hole) {
    double angle = rounding.roundAngle(bearing);
    return new DeviceGrip.Outcome(
        with(gadget, Gadget.ANGLE, angle, hole), "angle " + GestureNumbers.text(angle) + "°");
  }

  private static DeviceGrip.Outcome resized(
      Gadget gadget, Dial dial, double tiles, PlanPointer rounding) {
    double round = dial.standard() < 1 ? rounding.roundFinely(tiles) : rounding.roundLength(tiles);
    double value = GestureNumbers.within(dial, round);
    return new DeviceGrip.Outcome(
        gadget.with(dial, value), dial.keyword() + " " + GestureNumbers.text(value));
  }

  private static List<Extent> extentsOf(Gadget gadget) {
    Point at = gadget.at();
    double ahead = gadget.dials().get(Gadget.ANGLE);
    double right = ahead + 90;
    return switch (gadget.kind()) {
      case BUMPER, PAD, WHEEL, PICKUP, STONE, PINWHEEL, BELL ->
          List.of(
              new Extent(
                  radiusOf(gadget).orElseThrow(),
                  DeviceGrip.Kind.SIZE,
                  at.towards(right, RADIUS_GAP, 0),
                  right,
                  1));
      case FAN ->
          List.of(
              new Extent(Fan.REACH, DeviceGrip.Kind.TRAVEL, at, ahead, 1),
              new Extent(
                  Fan.WIDTH,
                  DeviceGrip.Kind.SIZE,
                  at.towards(ahead, gadget.dials().get(Fan.REACH) / 2, 0),
                  right,
                  0.5));
      case WINDMILL ->
          List.of(
              new Extent(Windmill.WIDTH, DeviceGrip.Kind.SIZE, at, right, 0.5),
              new Extent(Windmill.DEPTH, DeviceGrip.Kind.SIZE, at, ahead + 180, 0.5),
              new Extent(Windmill.OPENING, DeviceGrip.Kind.TRAVEL, at, right + 180, 0.5));
    };
  }

  private static Optional<Dial> radiusOf(Gadget gadget) {
    return gadget.kind().dials().stream()
        .filter(dial -> dial.keyword().equals("radius"))
        .findFirst();
  }
}
