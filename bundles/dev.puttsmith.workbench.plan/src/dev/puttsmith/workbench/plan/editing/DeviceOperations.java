package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.dsl.StarterText;
import dev.puttsmith.game.Area;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.DeviceNames;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Door;
import dev.puttsmith.game.Entity;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Orientation;
import dev.puttsmith.game.PathDevice;
import dev.puttsmith.game.PortalPair;
import dev.puttsmith.game.PortalPairDials;
import dev.puttsmith.game.PropertyValue;
import dev.puttsmith.game.SpanningDevice;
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
    Set<String> taken = new HashSet<>(namesOf(present));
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

  public static List<String> namesOf(List<Device> devices) {
    return devices.stream().map(Device::name).filter(name -> !name.isEmpty()).toList();
  }

  /** Wires and links follow it. */
  public static EditDraft renamed(Hole hole, int index, String name) {
    String old = hole.devices().get(index).name();
    Hole linked = relinked(hole, each -> each.equals(old) ? name : each);
    return replaced("", linked, index, linked.devices().get(index).named(name));
  }

  /** Sets a link of an entity. Its target gets a name if it has none. */
  public static EditDraft linked(Hole hole, int index, String field, int target) {
    Device end = hole.devices().get(target);
    String stem =
        end instanceof Entity entity ? entity.kind().name() : StarterText.nameFor(end.label());
    String name = end.name().isEmpty() ? new DeviceNames(hole.devices()).free(stem) : end.name();
    Hole named = replaced("", hole, target, end.named(name)).hole();
    return replaced(
        "",
        named,
        index,
        ((Entity) named.devices().get(index))
            .with(field, new PropertyValue(PropertyValue.Type.LINK, name)));
  }

  /** With only these of its devices, and no wire or link to one that has gone. */
  static Hole keeping(Hole hole, List<Device> kept) {
    Set<String> gone = new HashSet<>(namesOf(hole.devices()));
    namesOf(kept).forEach(gone::remove);
    return relinked(hole.withDevices(kept), name -> gone.contains(name) ? "" : name);
  }

  private static Hole relinked(Hole hole, UnaryOperator<String> names) {
    return hole.withDevices(hole.devices().stream().map(device -> device.relinked(names)).toList());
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
    return DeviceGroup.middleOf(List.of(device));
  }

  /**
   * How far beyond the centres of the outer cells it may stand. Walls reach the rails, and an area
   * is ground itself.
   */
  public static double overhangOf(Device device) {
    return device instanceof Area
        ? TileMap.LONGEST_SIDE
        : device instanceof Door
                || device instanceof PathDevice shape && !shape.path().steps().isEmpty()
            ? 0.5
            : 0;
  }

  public static Device shifted(Device device, double across, double down) {
    UnaryOperator<Point> shift = place -> GestureNumbers.tidy(place.plus(across, down));
    return device instanceof Entity entity
        ? entity.turned(Orientation.AS_DRAWN, shift)
        : withEnds(device, endsOf(device).stream().map(shift).toList());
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
    return new Gate(
        gate.at(), length, gate.amplitude(), gate.speed(), gate.phase(), gate.angle(), gate.info());
  }

  public static Gate withAmplitude(Gate gate, double amplitude) {
    return new Gate(
        gate.at(), gate.length(), amplitude, gate.speed(), gate.phase(), gate.angle(), gate.info());
  }

  public static Gate withSpeed(Gate gate, double speed) {
    return new Gate(
        gate.at(), gate.length(), gate.amplitude(), speed, gate.phase(), gate.angle(), gate.info());
  }

  public static Gate withPhase(Gate gate, double phase) {
    return new Gate(
        gate.at(), gate.length(), gate.amplitude(), gate.speed(), phase, gate.angle(), gate.info());
  }

  public static Gate withAngle(Gate gate, double angle) {
    return new Gate(
        gate.at(), gate.length(), gate.amplitude(), gate.speed(), gate.phase(), angle, gate.info());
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
