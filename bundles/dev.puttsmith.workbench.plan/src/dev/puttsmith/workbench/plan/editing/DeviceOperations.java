package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.Area;
import dev.puttsmith.game.Bank;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.DeviceNames;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Door;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.NamedDevice;
import dev.puttsmith.game.PathDevice;
import dev.puttsmith.game.PortalPair;
import dev.puttsmith.game.PortalPairDials;
import dev.puttsmith.game.SpanningDevice;
import dev.puttsmith.game.Switch;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.function.UnaryOperator;

/** Where devices stand, and changes to a hole's list of them. */
public final class DeviceOperations {
  private DeviceOperations() {}

  /** Leaves the first of the new ones selected. */
  public static EditDraft added(String label, Hole hole, List<Device> more) {
    List<Device> devices = new ArrayList<>(hole.devices());
    devices.addAll(namedApart(more, hole.devices()));
    return EditDraft.of(label, hole.withDevices(devices))
        .withSelection(PlanSelection.ofDevice(hole.devices().size()));
  }

  public static EditDraft replaced(String label, Hole hole, int index, Device device) {
    List<Device> devices = new ArrayList<>(hole.devices());
    devices.set(index, device);
    return EditDraft.of(label, hole.withDevices(devices))
        .withSelection(PlanSelection.ofDevice(index));
  }

  /** New devices with free names. A portal pair whose name is taken gets a free letter. */
  static List<Device> namedApart(List<Device> more, List<Device> present) {
    Set<String> taken = new HashSet<>(namesOf(PortalPair.class, present));
    List<Device> named = new ArrayList<>();
    for (Device device : more) {
      Device free = device;
      for (int i = 0; free instanceof PortalPair pair && !taken.add(pair.name()); i++) {
        free = pair.named((char) ('A' + i % 26) + (i < 26 ? "" : String.valueOf(1 + i / 26)));
      }
      named.add(free);
    }
    return new DeviceNames(present).admit(named, "");
  }

  public static List<String> namesOf(Class<? extends NamedDevice> kind, List<Device> devices) {
    return devices.stream()
        .filter(kind::isInstance)
        .map(kind::cast)
        .map(NamedDevice::name)
        .toList();
  }

  /** A door's switches follow it. */
  public static EditDraft renamed(Hole hole, int index, String name) {
    NamedDevice device = (NamedDevice) hole.devices().get(index);
    Hole wired =
        device instanceof Door
            ? rewired(
                hole,
                doors ->
                    doors.stream().map(door -> door.equals(device.name()) ? name : door).toList())
            : hole;
    return replaced("", wired, index, device.named(name));
  }

  /** With only these of its devices, and no wire to a door that has gone. */
  static Hole keeping(Hole hole, List<Device> kept) {
    List<String> gone = new ArrayList<>(namesOf(Door.class, hole.devices()));
    gone.removeAll(namesOf(Door.class, kept));
    return rewired(
        hole.withDevices(kept),
        doors -> doors.stream().filter(door -> !gone.contains(door)).toList());
  }

  private static Hole rewired(Hole hole, UnaryOperator<List<String>> change) {
    return hole.withDevices(
        hole.devices().stream()
            .map(device -> device instanceof Switch wired ? wired.rewired(change) : device)
            .toList());
  }

  /** Whether it has ground that is not on its map, so that devices may stand anywhere. */
  public static boolean isUnconfined(Hole hole) {
    return !hole.land().lanes().isEmpty()
        || !hole.all(Area.class).isEmpty()
            && !hole.bounds().equals(CellArea.of(hole.map()).bounds());
  }

  /** Its place, and its other end or the other points of its path. */
  public static List<Point> endsOf(Device device) {
    if (device instanceof PathDevice shape) {
      return shape.path().points();
    }
    return device instanceof SpanningDevice span
        ? List.of(span.at(), span.to())
        : List.of(device.at());
  }

  /** The same device with these as its {@link #endsOf ends}. */
  public static Device withEnds(Device device, List<Point> ends) {
    if (device instanceof PathDevice shape) {
      Iterator<Point> next = ends.iterator();
      return shape.withPath(shape.path().map(any -> next.next()));
    }
    return device instanceof SpanningDevice span
        ? span.between(ends.get(0), ends.get(1))
        : device.movedTo(ends.get(0));
  }

  public static Device withEnd(Device device, int end, Point place) {
    List<Point> ends = new ArrayList<>(endsOf(device));
    ends.set(end, place);
    return withEnds(device, ends);
  }

  public static Point middleOf(Device device) {
    Bounds box = Bounds.around(endsOf(device));
    return new Point(box.left() + box.width() / 2, box.top() + box.height() / 2);
  }

  /**
   * How far beyond the centres of the outer cells it may stand. Walls reach the rails, and an area
   * is ground itself.
   */
  public static double overhangOf(Device device) {
    return device instanceof Area
        ? TileMap.LONGEST_SIDE
        : device instanceof Bank || device instanceof Door ? 0.5 : 0;
  }

  public static Device shifted(Device device, double across, double down) {
    return withEnds(
        device,
        endsOf(device).stream().map(end -> GestureNumbers.tidy(end.plus(across, down))).toList());
  }

  /** Shifted just as far as is needed to stand on a hole's map, unless it has other ground. */
  public static Device onMap(Device device, Hole hole) {
    if (isUnconfined(hole)) {
      return device;
    }
    TileMap map = hole.map();
    Bounds box = Bounds.around(endsOf(device)).grown(-overhangOf(device));
    return shifted(
        device,
        Math.max(-box.left(), Math.min(0, map.width() - 1 - box.right())),
        Math.max(-box.top(), Math.min(0, map.height() - 1 - box.bottom())));
  }

  /** Its kind within a sentence: "water wheel". */
  public static String nounOf(Device device) {
    return device.label().toLowerCase(Locale.ROOT);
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

  /** With the aim of its exit changed, if it states one. */
  static Device withExit(Device device, DoubleUnaryOperator change) {
    Dial exit = PortalPairDials.EXIT;
    return device.dials().states(exit)
        ? device.with(exit, change.applyAsDouble(device.dials().get(exit)))
        : device;
  }

  /** The same device if the dial already stands there, so that the text gains no idle words. */
  public static Device with(Device device, Dial dial, double value, Hole hole) {
    return device.valueOn(hole, dial) == value ? device : device.with(dial, value);
  }
}
