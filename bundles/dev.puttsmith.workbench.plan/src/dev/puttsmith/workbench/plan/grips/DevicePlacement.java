package dev.puttsmith.workbench.plan.grips;

import dev.puttsmith.game.Bank;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Door;
import dev.puttsmith.game.Entity;
import dev.puttsmith.game.EntityKind;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.SpanningDevice;
import dev.puttsmith.game.Switch;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.plan.editing.DeviceOperations;
import dev.puttsmith.workbench.plan.editing.EditDraft;
import dev.puttsmith.workbench.plan.editing.GestureNumbers;
import dev.puttsmith.workbench.plan.editing.LaneOperations;
import dev.puttsmith.workbench.plan.editing.PaletteState;
import dev.puttsmith.workbench.plan.editing.PlanPointer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Puts a new device down where the press was. The drag that follows shapes it.
 *
 * @param start the place of the press, snapped
 */
public record DevicePlacement(PaletteState palette, Hole hole, PlanPointer press, Point start) {
  /** A shorter drag, in tiles, is a click. */
  private static final double LEAST_DRAG = 0.5;

  /** What the start of a new device keeps to, or with the start given, its end. */
  public static SnapTarget snapTargetOf(Device device, Hole hole, Optional<Point> start) {
    return device instanceof Bank || device instanceof Door
        ? PathGrips.snapTargetOf(device, hole, start)
        : SnapTarget.GRID;
  }

  /** The hole with the device and its mirror images, if the drag ends at this snapped place. */
  public EditDraft to(PlanPointer pointer, Point end) {
    String label = "Place " + palette.stamp().label().toLowerCase(Locale.ROOT);
    Grip.Pulled<Device> placed = shaped(pointer, end);
    List<Point> ends = DeviceOperations.endsOf(placed.thing());
    if (Set.copyOf(ends).size() < ends.size()) {
      return EditDraft.of(label, hole).withNote("from " + GestureNumbers.text(ends.get(0)));
    }
    Map<Set<Point>, Device> images = new LinkedHashMap<>();
    palette
        .symmetry()
        .images(placed.thing(), (mirror, image) -> mirror.of(image, hole.map()))
        .forEach(image -> images.putIfAbsent(Set.copyOf(DeviceOperations.endsOf(image)), image));
    return DeviceOperations.added(label, hole, List.copyOf(images.values()))
        .withNote(placed.note());
  }

  private Grip.Pulled<Device> shaped(PlanPointer pointer, Point end) {
    Device device = palette.stamp().device();
    Point at = press.placeOn(hole.map(), start, device);
    boolean clicked =
        press.place().distanceTo(pointer.place()) < (press.fine() ? LEAST_DRAG / 4 : LEAST_DRAG);
    if (device instanceof Bank) {
      Bank bank = new Bank(at, clicked ? at : pointer.placeOn(hole.map(), end, device));
      return new Grip.Pulled<>(bank, PathGrips.measure(bank));
    }
    if (device instanceof SpanningDevice pair) {
      Point beside =
          press.fine() ? at.plus(0, -1) : at.plus(at.x() < hole.map().width() / 2.0 ? 2 : -2, 0);
      Point to = pointer.placeOn(hole.map(), clicked ? beside : end, pair);
      return new Grip.Pulled<>(pair.between(at, to), "to " + GestureNumbers.text(to));
    }
    if (device instanceof Entity entity) {
      return shaped(entity, at, Optional.of(end).filter(any -> !clicked), pointer);
    }
    if (device instanceof Switch wired) {
      return SwitchGrips.draggedTo(wired.movedTo(at), clicked ? at : pointer.place(), hole);
    }
    boolean fitting = hole.isLanesAlone() && palette.stamp().preset().isEmpty();
    Device placed = fitting ? LaneOperations.fitted(device.movedTo(at), hole) : device.movedTo(at);
    if (clicked) {
      return new Grip.Pulled<>(placed, "at " + GestureNumbers.text(at));
    }
    return placed instanceof Gate gate
        ? GateGrips.dragged(gate, press.place(), pointer)
        : GadgetGrips.dragged((Gadget) placed, press.place(), pointer, hole);
  }

  private Grip.Pulled<Device> shaped(
      Entity entity, Point at, Optional<Point> dragged, PlanPointer pointer) {
    Entity placed =
        (Entity) DeviceOperations.onMap(entity.withPath(entity.path().movedTo(at)), hole);
    return dragged
        .filter(any -> entity.kind().shape() != EntityKind.Shape.POINT)
        .map(
            end ->
                EntityGrips.dragged(
                    entity.withPath(
                        placed.path().map(point -> point.equals(placed.at()) ? at : point)),
                    1,
                    end,
                    pointer,
                    hole))
        .orElse(new Grip.Pulled<>(placed, "at " + GestureNumbers.text(placed.at())));
  }
}
