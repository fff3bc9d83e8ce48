package dev.puttsmith.exchange.tiled;

import dev.puttsmith.exchange.tiled.TiledObjectShape.Frame;
import dev.puttsmith.exchange.tiled.TiledObjectShape.Kind;
import dev.puttsmith.game.Area;
import dev.puttsmith.game.Bank;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.DeviceInfo;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Door;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.game.Pipe;
import dev.puttsmith.game.Platform;
import dev.puttsmith.game.PortalPair;
import dev.puttsmith.game.Switch;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.data.DataBuilder;
import dev.puttsmith.game.data.GameCodec;
import dev.puttsmith.game.shapes.ShapePath;
import dev.puttsmith.physics.Point;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Converts a map's objects to devices, as large as they are drawn, and notes what cannot be
 * converted.
 */
final class TiledDeviceImporter extends TiledShapeReader {
  /** The properties that mean something to some kind of device, besides its dials. */
  private static final Map<String, List<String>> WORDS =
      Map.of(
          "gate",
          List.of("length", "amplitude", "speed", "phase", "angle"),
          "bank",
          List.of("oneWay"),
          "portal",
          List.of("oneWay"),
          "area",
          List.of("like", "tile"),
          "door",
          List.of("open"),
          "switch",
          List.of("opens", "shuts", "toggles"),
          "entity",
          List.of(TiledEntityImporter.MARK));

  private static final List<String> KINDS =
      List.of("gate", "bank", "area", "portal", "pipe", "platform", "door", "switch");

  private final TiledGadgetImporter gadgets;
  private final Map<String, Integer> unnamed = new HashMap<>();

  TiledDeviceImporter(TiledLayerMerger layers, List<String> notes) {
    super(layers, notes);
    gadgets = new TiledGadgetImporter(layers, notes);
  }

  /** Whether an object of this class would be taken for a device or a tile. */
  static boolean isTaken(String meaning) {
    String kind = TiledGidTable.plain(meaning);
    return KINDS.contains(kind)
        || DeviceKind.of(kind).isPresent()
        || TiledGidTable.tileOf(meaning).isPresent()
        || List.of("clear", TiledTileMapping.IGNORE).contains(kind);
  }

  /** The properties of its object that are not the designer's own. */
  static List<String> reservedFor(Device device) {
    return Stream.of(
            List.of(TiledExport.EXACT, TiledPaths.PATH, "glyph"),
            device instanceof Gadget ? List.of("art", "preset") : List.<String>of(),
            WORDS.getOrDefault(device.keyword(), List.of()),
            device.dialsOfKind().stream().map(Dial::keyword).toList())
        .flatMap(List::stream)
        .toList();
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

  /** Empty if its shape cannot be one of its kind. */
  Optional<Device> device(TiledObject object) {
    String name = object.node().text("name");
    return bare(object).stream()
        .findFirst()
        .map(
            device ->
                device.withInfo(
                    new DeviceInfo(
                        name.isEmpty() || name.equals(device.keyword()) && !device.needsName()
                            ? device.name()
                            : name,
                        device instanceof Gadget ? object.properties().text("preset") : "",
                        TiledCustomProperties.plain(
                            TiledCustomProperties.read(
                                object.node(), object.properties(), reservedFor(device))))));
  }

  private List<? extends Device> bare(TiledObject object) {
    String kind = TiledGidTable.plain(object.meaning());
    return switch (kind) {
      case "gate" -> gadgets.gate(object);
      case "bank" -> bank(object);
      case "area" -> area(object);
      case "portal", "pipe", "platform", "door" -> span(kind, object);
      case "switch" -> pressSwitch(object);
      default ->
          isShape(object)
              ? shape(object)
              : gadgets.gadget(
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
        new Bank(object.shape().isClosed() ? path.closed() : path, Dials.NONE, oneWay), object);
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
        object);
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
              object);
      case "door" ->
          tuned(new Door(nameOf(object, "Door"), at, to, given.flag("open", false)), object);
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
        object);
  }

  private String nameOf(TiledObject object, String kind) {
    String name = object.node().text("name");
    return name.isEmpty() ? kind + unnamed.merge(kind, 1, Integer::sum) : name;
  }

  /** With the dials that its properties state. */
  private static List<Device> tuned(Device plain, TiledObject object) {
    Device device = plain;
    for (Dial dial : plain.dialsOfKind()) {
      if (object.properties().has(dial.keyword())) {
        device = device.with(dial, object.properties().number(dial.keyword(), 0));
      }
    }
    return List.of(device);
  }
}
