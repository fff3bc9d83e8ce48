package dev.puttsmith.exchange.tiled;

import dev.puttsmith.game.Bank;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Orientation;
import dev.puttsmith.game.PortalPair;
import dev.puttsmith.game.data.Data;
import dev.puttsmith.game.data.GameData;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** Makes devices of a map's objects. */
final class Placements {
  private static final List<String> GATE_NUMBERS =
      List.of("length", "amplitude", "speed", "phase", "angle");

  /** More than Tiled's rounding, and less than anyone moves an object by. */
  private static final double UNMOVED = 0.003;

  private final Layers layers;
  private final List<String> notes;
  private int portals;

  Placements(Layers layers, List<String> notes) {
    this.layers = layers;
    this.notes = notes;
  }

  static boolean isDevice(MapObject object) {
    String kind = Legend.plain(object.meaning());
    return List.of("gate", "bank", "portal").contains(kind) || DeviceKind.of(kind).isPresent();
  }

  Device device(MapObject object) {
    String kind = Legend.plain(object.meaning());
    Node given = object.properties();
    List<Point> ends = endsOf(object);
    if (ends.size() != (kind.equals("bank") || kind.equals("portal") ? 2 : 1)) {
      throw object
          .node()
          .refusal(
              "is a "
                  + kind
                  + ", so it must be "
                  + (ends.size() == 2 ? "a point or a box" : "a line of two points"));
    }
    return switch (kind) {
      case "gate" -> gate(object, ends.get(0));
      case "bank" -> {
        noteOthers(given, List.of());
        yield new Bank(ends.get(0), ends.get(1));
      }
      case "portal" -> portal(object, ends);
      default -> gadget(DeviceKind.of(kind).orElseThrow(), object, ends.get(0));
    };
  }

  private Gate gate(MapObject object, Point at) {
    Node given = object.properties();
    noteOthers(given, GATE_NUMBERS);
    return new Gate(
        at,
        given.number("length", 1),
        given.number("amplitude", 1),
        given.number("speed", 1),
        given.number("phase", 0),
        given.number("angle", 0) + object.rotation());
  }

  private PortalPair portal(MapObject object, List<Point> ends) {
    Node given = object.properties();
    noteOthers(given, List.of("oneWay", "exit"));
    String name = object.node().text("name");
    return new PortalPair(
        name.isEmpty() ? "Portal" + ++portals : name,
        ends.get(0),
        ends.get(1),
        given.flag("oneWay", false),
        given.has("exit") ? OptionalDouble.of(given.number("exit", 0)) : OptionalDouble.empty());
  }

  private Gadget gadget(DeviceKind kind, MapObject object, Point at) {
    Node given = object.properties();
    noteOthers(
        given, Stream.concat(kind.dials().stream().map(Dial::keyword), Stream.of("art")).toList());
    Gadget gadget =
        kind.at(at)
            .withArt(
                given.has("art")
                    ? Optional.of(GameData.art(Carried.read(given, "art")))
                    : Optional.empty());
    for (Dial dial : kind.dials()) {
      gadget =
          given.has(dial.keyword()) ? gadget.with(dial, given.number(dial.keyword(), 0)) : gadget;
    }
    double aim = gadget.dials().get(Gadget.ANGLE);
    Orientation flips = Legend.orientationOf(object.node().gid("gid"));
    boolean turned = flips != Orientation.AS_DRAWN || object.rotation() != 0;
    return kind.turns() && turned
        ? gadget.with(Gadget.ANGLE, (flips.ofBearing(aim) + object.rotation()) % 360)
        : gadget;
  }

  private List<Point> endsOf(MapObject object) {
    List<Point> ends = new ArrayList<>(object.points().stream().map(layers::inTiles).toList());
    List<Double> exact =
        object.properties().has(TiledExport.EXACT)
            ? Carried.read(object.properties(), TiledExport.EXACT).each(Data::number)
            : List.of();
    for (int i = 0; i < Math.min(ends.size(), exact.size() / 2); i++) {
      Point was = new Point(exact.get(2 * i), exact.get(2 * i + 1));
      ends.set(i, was.distanceTo(ends.get(i)) < UNMOVED ? was : ends.get(i));
    }
    return ends;
  }

  private void noteOthers(Node properties, List<String> known) {
    for (String name : properties.json().keySet()) {
      if (!known.contains(name) && !name.equals(TiledExport.EXACT) && !name.equals("glyph")) {
        notes.add(
            properties.remark(
                "has a property '" + name + "' that means nothing to it, and is left out"));
      }
    }
  }
}
