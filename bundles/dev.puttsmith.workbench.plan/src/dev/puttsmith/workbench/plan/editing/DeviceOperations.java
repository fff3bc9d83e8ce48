package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.Bank;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.PortalPair;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.Set;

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

  /** New devices, with a free letter for each portal pair whose name is taken. */
  static List<Device> namedApart(List<Device> more, List<Device> present) {
    Set<String> taken = new HashSet<>(portalNames(present));
    List<Device> named = new ArrayList<>();
    for (Device device : more) {
      Device free = device;
      for (int i = 0; free instanceof PortalPair pair && !taken.add(pair.name()); i++) {
        free = pair.named((char) ('A' + i % 26) + (i < 26 ? "" : String.valueOf(1 + i / 26)));
      }
      named.add(free);
    }
    return named;
  }

  public static List<String> portalNames(List<Device> devices) {
    return devices.stream()
        .filter(PortalPair.class::isInstance)
        .map(pair -> ((PortalPair) pair).name())
        .toList();
  }

  /** Its place, and for a bank or a portal pair its other end too. */
  public static List<Point> endsOf(Device device) {
    if (device instanceof Bank bank) {
      return List.of(bank.at(), bank.to());
    }
    return device instanceof PortalPair pair ? List.of(pair.at(), pair.to()) : List.of(device.at());
  }

  /** The same device with these as its {@link #endsOf ends}. */
  public static Device withEnds(Device device, List<Point> ends) {
    if (device instanceof Bank) {
      return new Bank(ends.get(0), ends.get(1));
    }
    return device instanceof PortalPair pair
        ? pair.between(ends.get(0), ends.get(1))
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

  /** How far beyond the centres of the outer cells it may stand: a bank reaches the rails. */
  public static double overhangOf(Device device) {
    return device instanceof Bank ? 0.5 : 0;
  }

  public static Device shifted(Device device, double across, double down) {
    return withEnds(
        device,
        endsOf(device).stream().map(end -> GestureNumbers.tidy(end.plus(across, down))).toList());
  }

  /** Shifted just as far as is needed to stand on a hole's map, unless it has lanes to stand on. */
  public static Device onMap(Device device, Hole hole) {
    if (!hole.land().lanes().isEmpty()) {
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

  public static PortalPair with(PortalPair pair, boolean oneWay, OptionalDouble exit) {
    return new PortalPair(pair.name(), pair.at(), pair.to(), oneWay, exit);
  }

  /** The same gadget if the dial already stands there, so that the text gains no idle words. */
  public static Gadget with(Gadget gadget, Dial dial, double value, Hole hole) {
    return gadget.valueOn(hole, dial) == value ? gadget : gadget.with(dial, value);
  }
}
