package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.Bank;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.PortalPair;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.Point;
import java.util.Comparator;
import java.util.List;

/**
 * A place by which a device can be pulled.
 *
 * @param label names the undo step
 * @param at in tiles
 */
public record DeviceGrip(Kind kind, String label, Point at, Pull pull) {
  /** What pulling it changes. */
  public enum Kind {
    POSITION,
    SIZE,
    TRAVEL,
    DIRECTION
  }

  /** What becomes of the device when the grip is taken to another place. */
  @FunctionalInterface
  public interface Pull {
    Outcome to(Point place, PlanPointer rounding);
  }

  /** The pulled device, and the measure that has changed. */
  public record Outcome(Device device, String note) {}

  /** A device's grips, those for its position first. */
  public static List<DeviceGrip> of(Device device, Hole hole) {
    return device.accept(
        new Device.GadgetVisitor<List<DeviceGrip>>() {
          @Override
          public List<DeviceGrip> gate(Gate gate) {
            return GateGrips.grips(gate, hole.map());
          }

          @Override
          public List<DeviceGrip> bank(Bank bank) {
            return BankGrips.grips(bank, hole);
          }

          @Override
          public List<DeviceGrip> portalPair(PortalPair pair) {
            return PortalGrips.grips(pair, hole.map());
          }

          @Override
          public List<DeviceGrip> gadget(Gadget gadget) {
            return GadgetGrips.grips(gadget, hole);
          }
        });
  }

  /** The grip that a press on the device itself takes. */
  public static DeviceGrip nearest(Device device, Hole hole, Point press) {
    return of(device, hole).stream()
        .filter(grip -> grip.kind == Kind.POSITION)
        .min(Comparator.comparingDouble(grip -> grip.at.distanceTo(press)))
        .orElseThrow();
  }

  /** Moves one of a device's {@link DeviceOperations#endsOf ends} about the map. */
  static DeviceGrip moving(Device device, int end, TileMap map) {
    return new DeviceGrip(
        Kind.POSITION,
        "Move " + DeviceOperations.nounOf(device),
        DeviceOperations.endsOf(device).get(end),
        (to, pointer) -> {
          Point place = pointer.placeOn(map, to);
          return new Outcome(
              DeviceOperations.withEnd(device, end, place), "at " + GestureNumbers.text(place));
        });
  }

  /** Pulls the grip as far as the pointer moves, so that a press beside it makes no jump. */
  public PlanGesture pulling(Hole hole, int index, PlanPointer press) {
    Outcome untouched = new Outcome(hole.devices().get(index), "");
    return pointer -> {
      Point place =
          at.plus(pointer.place().x() - press.place().x(), pointer.place().y() - press.place().y());
      Outcome pulled = pointer.place().equals(press.place()) ? untouched : pull.to(place, pointer);
      return DeviceOperations.replaced(label, hole, index, pulled.device()).withNote(pulled.note());
    };
  }
}
