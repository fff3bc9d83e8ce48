package dev.puttsmith.workbench.plan.grips;

import dev.puttsmith.game.Device;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.DirectedGadgetDials;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.game.Hole;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Trig;
import dev.puttsmith.workbench.plan.editing.DeviceOperations;
import dev.puttsmith.workbench.plan.editing.GestureNumbers;
import dev.puttsmith.workbench.plan.editing.PlanPointer;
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
  private record Extent(Dial dial, Grip.Kind kind, Point base, double aim, double share) {
    Grip<Device> gripOf(Gadget gadget, Hole hole) {
      return new Grip<>(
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

  static List<Grip<Device>> grips(Gadget gadget, Hole hole) {
    List<Grip<Device>> grips = new ArrayList<>(List.of(DeviceGrips.moving(gadget, 0, hole.map())));
    extentsOf(gadget).forEach(extent -> grips.add(extent.gripOf(gadget, hole)));
    if (gadget.kind().turns()) {
      double body = dialOf(gadget, "radius").map(dial -> gadget.valueOn(hole, dial)).orElse(0.5);
      grips.add(
          new Grip<>(
              Grip.Kind.DIRECTION,
              "Turn " + DeviceOperations.nounOf(gadget),
              gadget
                  .at()
                  .towards(gadget.dials().get(DirectedGadgetDials.ANGLE), body + LEAST_ARM / 2, 0),
              (to, pointer) -> aimed(gadget, gadget.at().angleTo(to), pointer, hole)));
    }
    return grips;
  }

  /** What a drag from its place does to a new gadget: aims it if it turns, and else sizes it. */
  static Grip.Pulled<Device> dragged(Gadget gadget, Point press, PlanPointer pointer, Hole hole) {
    return gadget.kind().turns()
        ? aimed(gadget, press.angleTo(pointer.place()), pointer, hole)
        : extentsOf(gadget).stream()
            .findFirst()
            .map(
                first ->
                    resized(
                        gadget,
                        first.dial,
                        press.distanceTo(pointer.place()) / first.share,
                        pointer))
            .orElse(new Grip.Pulled<>(gadget, ""));
  }

  private static Grip.Pulled<Device> aimed(
      Gadget gadget, double bearing, PlanPointer rounding, Hole hole) {
    double angle = rounding.roundAngle(bearing);
    return new Grip.Pulled<>(
        DeviceOperations.with(gadget, DirectedGadgetDials.ANGLE, angle, hole),
        "angle " + GestureNumbers.text(angle) + "°");
  }

  private static Grip.Pulled<Device> resized(
      Gadget gadget, Dial dial, double tiles, PlanPointer rounding) {
    double round = dial.standard() < 1 ? rounding.roundFinely(tiles) : rounding.roundLength(tiles);
    double value = GestureNumbers.within(dial, round);
    return new Grip.Pulled<>(
        gadget.with(dial, value), dial.keyword() + " " + GestureNumbers.text(value));
  }

  private static List<Extent> extentsOf(Gadget gadget) {
    return gadget.kind().dials().stream().flatMap(dial -> extentOf(gadget, dial).stream()).toList();
  }

  /**
   * A dial's name says which way it measures. Others, such as a height, are not seen from above.
   */
  private static Optional<Extent> extentOf(Gadget gadget, Dial dial) {
    Point at = gadget.at();
    double ahead = gadget.dials().get(DirectedGadgetDials.ANGLE);
    double right = ahead + 90;
    double reach = dialOf(gadget, "reach").map(gadget.dials()::get).orElse(0.0);
    return Optional.ofNullable(
        switch (dial.keyword()) {
          case "radius" ->
              new Extent(dial, Grip.Kind.SIZE, at.towards(right, RADIUS_GAP, 0), right, 1);
          case "reach" -> new Extent(dial, Grip.Kind.TRAVEL, at, ahead, 1);
          case "width" ->
              new Extent(dial, Grip.Kind.SIZE, at.towards(ahead, reach / 2, 0), right, 0.5);
          case "depth" -> new Extent(dial, Grip.Kind.SIZE, at, ahead + 180, 0.5);
          case "opening" -> new Extent(dial, Grip.Kind.TRAVEL, at, right + 180, 0.5);
          default -> null;
        });
  }

  private static Optional<Dial> dialOf(Gadget gadget, String keyword) {
    return gadget.kind().dials().stream()
        .filter(dial -> dial.keyword().equals(keyword))
        .findFirst();
  }
}
