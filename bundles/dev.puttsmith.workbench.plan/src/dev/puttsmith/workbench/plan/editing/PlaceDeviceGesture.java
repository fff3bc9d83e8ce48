package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.Bank;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.PortalPair;
import dev.puttsmith.physics.Point;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Puts a device down where the press was. The drag that follows shapes it. */
final class PlaceDeviceGesture implements PlanGesture {
  /** A shorter drag, in tiles, is a click. */
  private static final double LEAST_DRAG = 0.5;

  private final PaletteState palette;
  private final Hole hole;
  private final PlanPointer press;

  PlaceDeviceGesture(PaletteState palette, Hole hole, PlanPointer press) {
    this.palette = palette;
    this.hole = hole;
    this.press = press;
  }

  static String adviceFor(Device device) {
    return device.accept(
        new Device.GadgetVisitor<String>() {
          @Override
          public String gate(Gate gate) {
            return "Click, or drag out its travel";
          }

          @Override
          public String bank(Bank bank) {
            return "Drag from end to end; Ctrl lets go of angles and walls";
          }

          @Override
          public String portalPair(PortalPair pair) {
            return "Drag from one to the other";
          }

          @Override
          public String gadget(Gadget gadget) {
            return gadget.kind().turns()
                ? "Click, or drag to aim it"
                : "Click, or drag out its size";
          }
        });
  }

  @Override
  public EditDraft to(PlanPointer pointer) {
    String label = "Place " + palette.stamp().label().toLowerCase(Locale.ROOT);
    DeviceGrip.Outcome placed = palette.stamp().device().accept(new Shaping(pointer));
    List<Point> ends = DeviceOperations.endsOf(placed.device());
    if (Set.copyOf(ends).size() < ends.size()) {
      return EditDraft.of(label, hole).withNote("from " + GestureNumbers.text(ends.get(0)));
    }
    Map<Set<Point>, Device> images = new LinkedHashMap<>();
    palette
        .symmetry()
        .images(placed.device(), (mirror, image) -> mirror.of(image, hole.map()))
        .forEach(image -> images.putIfAbsent(Set.copyOf(DeviceOperations.endsOf(image)), image));
    return DeviceOperations.added(label, hole, List.copyOf(images.values()))
        .withNote(placed.note());
  }

  private final class Shaping implements Device.GadgetVisitor<DeviceGrip.Outcome> {
    private final PlanPointer pointer;
    private final Point at = press.placeOn(hole.map(), press.place());
    private final boolean clicked;

    Shaping(PlanPointer pointer) {
      this.pointer = pointer;
      clicked =
          press.place().distanceTo(pointer.place()) < (press.fine() ? LEAST_DRAG / 4 : LEAST_DRAG);
    }

    @Override
    public DeviceGrip.Outcome gate(Gate gate) {
      return clicked
          ? asItIs(gate)
          : GateGrips.dragged((Gate) placed(gate), press.place(), pointer);
    }

    @Override
    public DeviceGrip.Outcome bank(Bank model) {
      BankSnapper snapper = BankSnapper.of(hole.map(), hole.devices().stream());
      Point start = snapper.start(press.place(), press);
      Bank bank = new Bank(start, clicked ? start : snapper.end(start, pointer.place(), pointer));
      return new DeviceGrip.Outcome(bank, BankGrips.measure(bank));
    }

    @Override
    public DeviceGrip.Outcome portalPair(PortalPair pair) {
      Point beside =
          press.fine() ? at.plus(0, -1) : at.plus(at.x() < hole.map().width() / 2.0 ? 2 : -2, 0);
      Point to = pointer.placeOn(hole.map(), clicked ? beside : pointer.place());
      return new DeviceGrip.Outcome(pair.between(at, to), "to " + GestureNumbers.text(to));
    }

    @Override
    public DeviceGrip.Outcome gadget(Gadget gadget) {
      return clicked
          ? asItIs(gadget)
          : GadgetGrips.dragged((Gadget) placed(gadget), press.place(), pointer, hole);
    }

    private DeviceGrip.Outcome asItIs(Device device) {
      return new DeviceGrip.Outcome(placed(device), "at " + GestureNumbers.text(at));
    }

    private Device placed(Device device) {
      boolean fitting = hole.map().height() == 0 && palette.stamp().preset().isEmpty();
      return fitting ? LaneOperations.fitted(device.movedTo(at), hole) : device.movedTo(at);
    }
  }
}
