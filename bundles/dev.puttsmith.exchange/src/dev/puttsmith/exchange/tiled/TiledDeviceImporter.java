package dev.puttsmith.exchange.tiled;

import dev.puttsmith.exchange.tiled.TiledObjectShape.Frame;
import dev.puttsmith.exchange.tiled.TiledObjectShape.Kind;
import dev.puttsmith.game.Area;
import dev.puttsmith.game.Bank;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.DirectedGadgetDials;
import dev.puttsmith.game.Door;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Orientation;
import dev.puttsmith.game.PathDevice;
import dev.puttsmith.game.Pipe;
import dev.puttsmith.game.Platform;
import dev.puttsmith.game.PortalPair;
import dev.puttsmith.game.Switch;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.data.DataBuilder;
import dev.puttsmith.game.data.DataReader;
import dev.puttsmith.game.data.GameCodec;
import dev.puttsmith.game.shapes.ShapePath;
import dev.puttsmith.physics.Point;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Converts a map's objects to devices, as large as they are drawn, and notes what cannot be
 * converted.
 */
final class TiledDeviceImporter {
  private static final List<String> GATE_NUMBERS =
      List.of("length", "amplitude", "speed", "phase", "angle");

  /** More than Tiled's rounding, and less than anyone moves an object by. */
  static final double UNMOVED = 0.003;

  private static final List<String> KINDS =
      List.of("gate", "bank", "area", "portal", "pipe", "platform", "door", "switch");

  private final TiledLayerMerger layers;
  private final List<String> notes;
  private final Map<String, Integer> unnamed = new HashMap<>();

  TiledDeviceImporter(TiledLayerMerger layers, List<String> notes) {
    this.layers = layers;
    this.notes = notes;
  }

  /** A tee or a cup is a tile, unless an export placed it. */
  static boolean isDevice(TiledObject object) {
    String kind = TiledGidTable.plain(object.meaning());
    return isTeeOrCup(kind)
        ? object.properties().has(TiledExport.EXACT)
        : KINDS.contains(kind) || DeviceKind.of(kind).isPresent() || isShape(object);
  }

  static boolean isTeeOrCup(String kind) {
    return kind.equals("tee") || kind.equals("cup");
  }

  /** Whether it is of a surface, and cells would not do it justice. A line can only be a wall. */
  static boolean isShape(TiledObject object) {
    TiledObjectShape shape = object.shape();
    return !object.isTile()
        && object
            .tile()
            .filter(
                shape.isClosed()
                    ? tile -> Area.BASES.contains(tile) && !shape.followsTheGrid()
                    : tile -> tile == Tile.BLOCK && shape.kind() == Kind.LINE)
            .isPresent();
  }

  /** None if its shape cannot be one of its kind. */
  List<? extends Device> devices(TiledObject object) {
    String kind = TiledGidTable.plain(object.meaning());
    return switch (kind) {
      case "gate" -> gate(object);
      case "bank" -> bank(object);
      case "area" -> area(object);
      case "portal", "pipe", "platform", "door" -> span(kind, object);
      case "switch" -> pressSwitch(object);
      default ->
          isShape(object)
              ? shape(object)
              : gadget(
                  DeviceKind.of(kind)
                      .or(
                          () ->
                              object.tile().flatMap(tile -> DeviceKind.of(DataBuilder.word(tile))))
                      .orElseThrow(),
                  object);
    };
  }

  private List<Device> shape(TiledObject object) {
    return object.shape().isClosed() ? area(object) : bank(object);
  }

  private List<Device> bank(TiledObject object) {
    ShapePath path = pathOf(object);
    if (path.steps().isEmpty()) {
      return leftOut(object, "a line or an outline");
    }
    boolean oneWay = object.properties().flag("oneWay", false);
    return tuned(
        new Bank(object.shape().isClosed() ? path.closed() : path, Dials.NONE, oneWay),
        object,
        "oneWay",
        TiledPaths.PATH);
  }

  private List<Device> area(TiledObject object) {
    TiledNode given = object.properties();
    Optional<Tile> like =
        given.has("like")
            ? TiledGidTable.tileOf(given.text("like"))
            : object.tile().or(() -> Optional.of(Tile.GREEN));
    if (!object.shape().isClosed() || like.filter(Area.BASES::contains).isEmpty()) {
      return leftOut(object, "an outline that is like green, sand, water, block or void");
    }
    Frame box = object.shape().frame(object.rotation());
    Area area = Area.of(like.get(), pathOf(object));
    if (object.shape().kind() == Kind.CURVED && isSame(box.across(), box.along())) {
      List<Point> circle =
          exact(
              object,
              List.of(
                  layers.onRows(box.centre()), new Point(TiledObject.tidy(box.across() / 2), 0)));
      area = Area.circle(like.get(), circle.get(0), circle.get(1).x());
    }
    return tuned(
        given.has("tile")
            ? area.madeOf(GameCodec.ownTile(TiledEmbeddedJson.read(given, "tile")))
            : area,
        object,
        "like",
        "tile",
        TiledPaths.PATH);
  }

  private ShapePath pathOf(TiledObject object) {
    List<Point> points = pointsOf(object);
    if (object.shape().kind() == Kind.CURVED) {
      return TiledPaths.fitted(points);
    }
    if (object.properties().has(TiledPaths.PATH)
        && GameCodec.device(TiledEmbeddedJson.read(object.properties(), TiledPaths.PATH))
            instanceof PathDevice exported) {
      Optional<ShapePath> kept = TiledPaths.unchanged(exported.path(), points);
      if (kept.isPresent()) {
        return kept.get();
      }
      note(object, "was reshaped, so its arcs become the straight lines that are drawn");
    }
    return ShapePath.through(
        IntStream.range(0, points.size())
            .filter(i -> i == 0 || !points.get(i).equals(points.get(i - 1)))
            .mapToObj(points::get)
            .toList());
  }

  private List<Device> span(String kind, TiledObject object) {
    if (object.shape().kind() != Kind.LINE) {
      return leftOut(object, "a line from one end to the other");
    }
    List<Point> points = pointsOf(object);
    if (points.size() > 2) {
      note(object, "is a " + kind + ", so the points between its ends are left out");
    }
    Point at = points.get(0);
    Point to = points.get(points.size() - 1);
    TiledNode given = object.properties();
    return switch (kind) {
      case "portal" ->
          tuned(
              new PortalPair(
                  nameOf(object, "Portal"), at, to, given.flag("oneWay", false), Dials.NONE),
              object,
              "oneWay");
      case "door" ->
          tuned(
              new Door(nameOf(object, "Door"), at, to, given.flag("open", false)), object, "open");
      case "pipe" -> tuned(new Pipe(at, to, Dials.NONE), object);
      default -> tuned(new Platform(at, to, Dials.NONE), object);
    };
  }

  private List<Device> pressSwitch(TiledObject object) {
    Function<String, List<String>> doors =
        property ->
            Stream.of(object.properties().text(property).split(","))
                .map(String::strip)
                .filter(name -> !name.isEmpty())
                .toList();
    Point at = placeOf(object, object.shape().frame(0));
    return tuned(
        new Switch(
            nameOf(object, "Switch"),
            at,
            doors.apply("opens"),
            doors.apply("shuts"),
            doors.apply("toggles"),
            Dials.NONE),
        object,
        "opens",
        "shuts",
        "toggles");
  }

  private String nameOf(TiledObject object, String kind) {
    String name = object.node().text("name");
    return name.isEmpty() ? kind + unnamed.merge(kind, 1, Integer::sum) : name;
  }

  /** With the dials that its properties state. */
  private List<Device> tuned(Device plain, TiledObject object, String... otherProperties) {
    Device device = plain;
    List<String> known = new ArrayList<>(List.of(otherProperties));
    for (Dial dial : plain.dialsOfKind()) {
      known.add(dial.keyword());
      if (object.properties().has(dial.keyword())) {
        device = device.with(dial, object.properties().number(dial.keyword(), 0));
      }
    }
    noteOthers(object, known);
    return List.of(device);
  }

  /** It lies along its line, or along the longer side of its box. */
  private List<Gate> gate(TiledObject object) {
    TiledObjectShape shape = object.shape();
    List<Point> points = shape.points();
    if (shape.kind() == Kind.LINE && points.size() > 2) {
      return leftOut(object, "a point, a box or a line of two points");
    }
    TiledNode given = object.properties();
    noteOthers(object, GATE_NUMBERS);
    double angle = object.rotation();
    if (shape.kind() == Kind.LINE) {
      angle = TiledObject.tidy(points.get(0).angleTo(points.get(1)) + 270) % 360;
    } else if (shape.frame(angle).along() > shape.frame(angle).across() + TiledObjectShape.SLACK) {
      angle = (angle + 90) % 360;
    }
    Frame frame = shape.frame(angle);
    double length = given.number("length", 1);
    if (shape.kind() != Kind.POINT) {
      length = measure(object, "length", frame.across());
      if (given.number("angle", 0) % 180 != 0) {
        note(object, "is turned from how it is drawn by its property 'angle'");
      }
    }
    if (shape.isClosed()) {
      note(object, "is a gate, so its thickness is left out: the physics has a gateThickness");
    }
    return List.of(
        new Gate(
            placeOf(object, frame),
            length,
            given.number("amplitude", 1),
            given.number("speed", 1),
            given.number("phase", 0),
            given.number("angle", 0) + angle));
  }

  private List<Gadget> gadget(DeviceKind kind, TiledObject object) {
    TiledObjectShape shape = object.shape();
    if (shape.kind() == Kind.LINE) {
      return leftOut(object, "a point or an outline");
    }
    TiledNode given = object.properties();
    noteOthers(
        object, Stream.concat(kind.dials().stream().map(Dial::keyword), Stream.of("art")).toList());
    Gadget gadget =
        kind.at(placeOf(object, shape.frame(object.rotation())))
            .withArt(
                given.has("art")
                    ? Optional.of(GameCodec.art(TiledEmbeddedJson.read(given, "art")))
                    : Optional.empty());
    for (Dial dial : kind.dials()) {
      gadget =
          given.has(dial.keyword()) ? gadget.with(dial, given.number(dial.keyword(), 0)) : gadget;
    }
    if (kind.turns() && (object.flips() != Orientation.AS_DRAWN || object.rotation() != 0)) {
      double aim = object.flips().ofBearing(gadget.dials().get(DirectedGadgetDials.ANGLE));
      gadget = gadget.with(DirectedGadgetDials.ANGLE, (aim + object.rotation()) % 360);
    }
    return List.of(shape.isClosed() ? sized(gadget, object) : gadget);
  }

  /**
   * The names of its numbers tell what its outline is: a box of a width and a depth around it, a
   * box of a width and a reach ahead of it, or a circle of a radius or a reach.
   */
  private Gadget sized(Gadget gadget, TiledObject object) {
    Optional<Dial> radius = dialOf(gadget, "radius");
    Optional<Dial> reach = dialOf(gadget, "reach");
    Optional<Dial> width = dialOf(gadget, "width").filter(any -> radius.isEmpty());
    Optional<Dial> depth = dialOf(gadget, "depth");
    boolean ahead = width.isPresent() && reach.isPresent();
    Frame own = object.shape().frame(object.rotation());
    // A tile in one cell is an icon, and the picture of a fan is not its wind.
    if (object.isTile() && (ahead || isSame(own.across(), 1) && isSame(own.along(), 1))) {
      note(object, "is a tile that only marks its place, so its size is left out");
      return gadget;
    }
    if (ahead || width.isPresent() && depth.isPresent()) {
      double aim = gadget.dials().get(DirectedGadgetDials.ANGLE);
      Frame box = object.shape().frame(aim);
      if (!object.shape().fills(box)) {
        note(object, "is not a rectangle that lies along its angle, and becomes the one round it");
      }
      if (ahead) {
        Point foot = layers.onRows(box.centre().towards(aim, -box.along() / 2, 0));
        Gadget reaching = measured(gadget.movedTo(foot), object, reach.get(), box.along());
        return measured(reaching, object, width.get(), box.across());
      }
      Gadget wide =
          measured(gadget.movedTo(layers.onRows(box.centre())), object, width.get(), box.across());
      return measured(wide, object, depth.get(), box.along());
    }
    if (radius.isEmpty() && reach.isEmpty()) {
      note(object, "only marks its place, so its size is left out");
      return gadget;
    }
    boolean round = object.isTile() || object.shape().kind() == Kind.CURVED;
    if (!round || !isSame(own.across(), own.along())) {
      note(object, "is not a circle, and becomes one");
    }
    return measured(gadget, object, radius.or(() -> reach).get(), (own.across() + own.along()) / 4);
  }

  private static Optional<Dial> dialOf(Gadget gadget, String keyword) {
    return gadget.kind().dials().stream().filter(dial -> dial.keyword().equals(keyword)).findAny();
  }

  private Gadget measured(Gadget gadget, TiledObject object, Dial dial, double drawn) {
    double value = measure(object, dial.keyword(), drawn);
    if (!dial.allows(value) && !object.properties().has(dial.keyword())) {
      value = Math.max(dial.least(), Math.min(dial.greatest(), value));
      note(object, drawnWith(dial.keyword(), drawn) + "gets " + digits(value) + ", its limit");
    }
    return gadget.with(dial, value);
  }

  /** As it is drawn, unless a property says otherwise. */
  private double measure(TiledObject object, String name, double drawn) {
    double value = object.properties().number(name, TiledObject.tidy(drawn));
    if (!isSame(value, drawn)) {
      note(object, drawnWith(name, drawn) + "gets the " + digits(value) + " of its property");
    }
    return value;
  }

  private static String drawnWith(String name, double drawn) {
    return "is drawn with a " + name + " of " + digits(drawn) + ", but ";
  }

  private Point placeOf(TiledObject object, Frame frame) {
    return object.shape().kind() == Kind.POINT
        ? pointsOf(object).get(0)
        : layers.onRows(frame.centre());
  }

  private List<Point> pointsOf(TiledObject object) {
    return exact(object, object.shape().points().stream().map(layers::onRows).toList());
  }

  private static List<Point> exact(TiledObject object, List<Point> drawn) {
    List<Point> ends = new ArrayList<>(drawn);
    List<Double> exact =
        object.properties().has(TiledExport.EXACT)
            ? TiledEmbeddedJson.read(object.properties(), TiledExport.EXACT)
                .each(DataReader::number)
            : List.of();
    for (int i = 0; i < Math.min(ends.size(), exact.size() / 2); i++) {
      Point was = new Point(exact.get(2 * i), exact.get(2 * i + 1));
      ends.set(i, was.distanceTo(ends.get(i)) < UNMOVED ? was : ends.get(i));
    }
    return ends;
  }

  private <T> List<T> leftOut(TiledObject object, String wanted) {
    note(object, "is left out: a " + TiledGidTable.plain(object.meaning()) + " must be " + wanted);
    return List.of();
  }

  private void noteOthers(TiledObject object, List<String> known) {
    notes.addAll(object.remarksOnPropertiesBut(known));
  }

  private void note(TiledObject object, String cause) {
    notes.add(object.node().remark(cause));
  }

  private static boolean isSame(double one, double other) {
    return Math.abs(one - other) < TiledObjectShape.SLACK;
  }

  private static String digits(double number) {
    return BigDecimal.valueOf(number)
        .setScale(3, RoundingMode.HALF_EVEN)
        .stripTrailingZeros()
        .toPlainString();
  }
}
