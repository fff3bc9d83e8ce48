package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.Device;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.Point;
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
    Device to(Point place, Pointer rounding);
  }

  /** A device's grips, the one for its position first. */
  public static List<Grip> of(Device device) {
    return device.accept(
        new Device.Visitor<List<Grip>>() {
          @Override
          public List<Grip> gate(Gate gate) {
            return Gates.grips(gate);
          }
        });
  }

  /** Pulls the grip as far as the pointer moves, so that a press beside it makes no jump. */
  public Gesture pulling(Hole hole, int index, Pointer press) {
    Device before = hole.devices().get(index);
    return pointer -> {
      Point place =
          new Point(
              at.x() + pointer.place().x() - press.place().x(),
              at.y() + pointer.place().y() - press.place().y());
      Device after = pointer.place().equals(press.place()) ? before : pull.to(place, pointer);
      if (kind == Kind.POSITION && after != before) {
        after = after.movedTo(onMap(after.at(), hole.map()));
      }
      return Devices.replaced(label, hole, index, after).noting(measure(after));
    };
  }

  private static Point onMap(Point place, TileMap map) {
    return new Point(
        Math.max(0, Math.min(map.width() - 1, place.x())),
        Math.max(0, Math.min(map.height() - 1, place.y())));
  }

  private String measure(Device device) {
    return device.accept(
        new Device.Visitor<String>() {
          @Override
          public String gate(Gate gate) {
            return Gates.measure(gate, kind);
          }
        });
  }
}
