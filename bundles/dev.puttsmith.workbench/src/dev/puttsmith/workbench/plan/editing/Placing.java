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
final class Placing implements Gesture {
  /** A shorter drag, in tiles, is a click. */
  private static final double LEAST_DRAG = 0.5;

  private final Kit kit;
  private final Hole hole;
  private final Pointer press;

  Placing(Kit kit, Hole hole, Pointer press) {
    this.kit = kit;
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
  public Draft to(Pointer pointer) {
    String label = "Place " + kit.stamp().label().toLowerCase(Locale.ROOT);
    Grip.Outcome placed = kit.stamp().device().accept(new Shaping(pointer));
    List<Point> ends = Devices.endsOf(placed.device());
    if (Set.copyOf(ends).size() < ends.size()) {
      return Draft.of(label, hole).noting("from " + Numbers.text(ends.get(0)));
    }
    Map<Set<Point>, Device> images = new LinkedHashMap<>();
    kit.symmetry()
        .images(placed.device(), (mirror, image) -> mirror.of(image, hole.map()))
        .forEach(image -> images.putIfAbsent(Set.copyOf(Devices.endsOf(image)), image));
    return Devices.added(label, hole, List.copyOf(images.values())).noting(placed.note());
  }

  private final class Shaping implements Device.GadgetVisitor<Grip.Outcome> {
    private final Pointer pointer;
    private final Point at = press.placeOn(hole.map(), press.place());
    private final boolean clicked;

    Shaping(Pointer pointer) {
      this.pointer = pointer;
      clicked =
          press.place().distanceTo(pointer.place()) < (press.fine() ? LEAST_DRAG / 4 : LEAST_DRAG);
    }

    @Override
    public Grip.Outcome gate(Gate gate) {
      return clicked ? asItIs(gate) : Gates.dragged((Gate) placed(gate), press.place(), pointer);
    }

    @Override
    public Grip.Outcome bank(Bank model) {
      Magnet magnet = Magnet.of(hole.map(), hole.devices().stream());
      Point start = magnet.start(press.place(), press);
      Bank bank = new Bank(start, clicked ? start : magnet.end(start, pointer.place(), pointer));
      return new Grip.Outcome(bank, Banks.measure(bank));
    }

    @Override
    public Grip.Outcome portalPair(PortalPair pair) {
      Point beside =
          press.fine() ? at.plus(0, -1) : at.plus(at.x() < hole.map().width() / 2.0 ? 2 : -2, 0);
      Point to = pointer.placeOn(hole.map(), clicked ? beside : pointer.place());
      return new Grip.Outcome(pair.between(at, to), "to " + Numbers.text(to));
    }

    @Override
    public Grip.Outcome gadget(Gadget gadget) {
      return clicked
          ? asItIs(gadget)
          : Gadgets.dragged((Gadget) placed(gadget), press.place(), pointer, hole);
    }

    private Grip.Outcome asItIs(Device device) {
      return new Grip.Outcome(placed(device), "at " + Numbers.text(at));
    }

    private Device placed(Device device) {
      boolean fitting = hole.map().height() == 0 && kit.stamp().preset().isEmpty();
      return fitting ? Lanes.fitted(device.movedTo(at), hole) : device.movedTo(at);
    }
  }
}
