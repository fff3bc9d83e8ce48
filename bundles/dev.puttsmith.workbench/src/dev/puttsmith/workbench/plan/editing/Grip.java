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
public record Grip(Kind kind, String label, Point at, Pull pull) {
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
    Outcome to(Point place, Pointer rounding);
  }

  /** The pulled device, and the measure that has changed. */
  public record Outcome(Device device, String note) {}

  /** A device's grips, those for its position first. */
  public static List<Grip> of(Device device, Hole hole) {
    return device.accept(
        new Device.GadgetVisitor<List<Grip>>() {
          @Override
          public List<Grip> gate(Gate gate) {
            return Gates.grips(gate, hole.map());
          }

          @Override
          public List<Grip> bank(Bank bank) {
            return Banks.grips(bank, hole);
          }

          @Override
          public List<Grip> portalPair(PortalPair pair) {
            return Portals.grips(pair, hole.map());
          }

          @Override
          public List<Grip> gadget(Gadget gadget) {
            return Gadgets.grips(gadget, hole);
          }
        });
  }

  /** The grip that a press on the device itself takes. */
  public static Grip nearest(Device device, Hole hole, Point press) {
    return of(device, hole).stream()
        .filter(grip -> grip.kind == Kind.POSITION)
        .min(Comparator.comparingDouble(grip -> grip.at.distanceTo(press)))
        .orElseThrow();
  }

  /** Moves one of a device's {@link Devices#endsOf ends} about the map. */
  static Grip moving(Device device, int end, TileMap map) {
    return new Grip(
        Kind.POSITION,
        "Move " + Devices.nounOf(device),
        Devices.endsOf(device).get(end),
        (to, pointer) -> {
          Point place = pointer.placeOn(map, to);
          return new Outcome(Devices.withEnd(device, end, place), "at " + Numbers.text(place));
        });
  }

  /** Pulls the grip as far as the pointer moves, so that a press beside it makes no jump. */
  public Gesture pulling(Hole hole, int index, Pointer press) {
    Outcome untouched = new Outcome(hole.devices().get(index), "");
    return pointer -> {
      Point place =
          at.plus(pointer.place().x() - press.place().x(), pointer.place().y() - press.place().y());
      Outcome pulled = pointer.place().equals(press.place()) ? untouched : pull.to(place, pointer);
      return Devices.replaced(label, hole, index, pulled.device()).noting(pulled.note());
    };
  }
}
