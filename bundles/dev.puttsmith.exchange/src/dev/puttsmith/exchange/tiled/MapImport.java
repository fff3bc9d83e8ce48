package dev.puttsmith.exchange.tiled;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.DeviceNames;
import dev.puttsmith.game.Entity;
import dev.puttsmith.game.EntityKind;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.PieceDials;
import dev.puttsmith.game.PropertyValue;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.data.BadDataException;
import dev.puttsmith.game.data.DataReader;
import dev.puttsmith.game.data.EntityCodec;
import dev.puttsmith.game.data.GameCodec;
import dev.puttsmith.game.pieces.ClearArea;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.game.pieces.PieceRole;
import dev.puttsmith.physics.Point;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads a hole or a piece from a map of Tiled's, in XML or in JSON, or from bare rows. */
public final class MapImport {
  /** Gives the text of a file's bytes, or says why they are none. */
  public interface Decoding {
    String textOf(byte[] bytes) throws IOException;
  }

  private static final Pattern TILED =
      Pattern.compile("\\s*(<(\\?|!|map|tileset|template)|\\{\\s*\")");
  private static final List<String> PIECE_PROPERTIES =
      List.of("role", "tags", "weight", "turns", "mirrors");

  /** The properties of a map that are not the designer's own. */
  static final List<String> RESERVED =
      Stream.of(TiledExport.HOLE_PROPERTIES, PIECE_PROPERTIES, List.of(TiledExport.REST))
          .flatMap(List::stream)
          .toList();

  private final TiledNode map;
  private final List<String> notes = new ArrayList<>();
  private final TiledNode properties;
  private final TiledLayerMerger layers;

  private MapImport(TiledNode map, ImportFileReader reader, TiledTileMapping mapping) {
    if (!map.has("orientation")) {
      throw new BadMapException(
          map.file()
              + ": It is not a map"
              + (map.has("type") ? ", but a " + map.text("type") : ""));
    }
    if (!map.text("orientation").equals("orthogonal")) {
      throw map.error(
          "is " + map.text("orientation") + ", and only an orthogonal one can be a hole");
    }
    this.map = map;
    properties = map.properties();
    layers = new TiledLayerMerger(map, reader, mapping, notes);
  }

  /**
   * Reads a file, with the tilesets and templates that it names.
   *
   * @param tiles a file that says what the tiles of a foreign tileset are
   * @param kinds the entities that there are where it is to go
   * @throws BadMapException naming the place and the cause
   */
  public static ImportedMap read(
      Path file, Optional<Path> tiles, List<EntityKind> kinds, Decoding decoding) {
    ImportFileReader reader = new ImportFileReader(decoding);
    String text = reader.text(file);
    String name = file.getFileName().toString().replaceFirst("(?<=.)\\.[^.]*$", "");
    if (!TILED.matcher(text).lookingAt()) {
      return new ImportedMap(
          Hole.of(name, rowsOf(file, text)), Optional.empty(), Set.of(), List.of());
    }
    TiledTileMapping mapping =
        tiles
            .map(path -> TiledTileMapping.read(path, reader.text(path)))
            .orElse(TiledTileMapping.NONE);
    try {
      return new MapImport(ImportFileReader.parse(file, text, "the map"), reader, mapping)
          .imported(name, kinds);
    } catch (BadDataException damaged) {
      throw new BadMapException(
          file + ": A property that came with the export is damaged: " + damaged.getMessage());
    }
  }

  /** A line each, or joined by " / ". Spaces between the tiles mean nothing. */
  private static TileMap rowsOf(Path file, String text) {
    List<String> rows =
        Pattern.compile("\\R|\\h/\\h")
            .splitAsStream(text)
            .map(row -> row.replaceAll("\\h", "").replace("…", "..."))
            .filter(row -> !row.isEmpty())
            .limit(TileMap.LONGEST_SIDE + 1L)
            .toList();
    if (rows.isEmpty()) {
      throw new BadMapException(file + ": It has no rows");
    }
    if (rows.size() > TileMap.LONGEST_SIDE
        || rows.stream()
            .anyMatch(row -> row.codePointCount(0, row.length()) > TileMap.LONGEST_SIDE)) {
      throw new BadMapException(
          file + ": It is more than " + TileMap.LONGEST_SIDE + " tiles along a side");
    }
    return new TileMap(rows);
  }

  private ImportedMap imported(String fileName, List<EntityKind> kinds) {
    Set<String> stated = new HashSet<>(properties.json().keySet());
    List<ClearArea> clear = new ArrayList<>();
    List<TiledObject> placed = new ArrayList<>();
    for (TiledObject object : layers.objects) {
      if (TiledGidTable.plain(object.meaning()).equals("clear")
          && properties.has("role")
          && !object.properties().has(TiledEntityImporter.MARK)) {
        clear.addAll(clearings(object));
      } else {
        placed.add(object);
      }
    }
    if (layers.hasObjectLayer) {
      stated.add("devices");
    }
    List<String> reserved =
        RESERVED.stream()
            .filter(key -> properties.has("role") || !PIECE_PROPERTIES.contains(key))
            .toList();
    Hole hole =
        hole(properties.text("name").isBlank() ? fileName : properties.text("name"))
            .withDevices(devicesOf(placed, kinds))
            .withProperties(
                TiledCustomProperties.plain(TiledCustomProperties.read(map, properties, reserved)));
    return new ImportedMap(
        hole,
        properties.has("role") ? Optional.of(piece(hole, clear)) : Optional.empty(),
        stated,
        notes);
  }

  /** Whatever a link leads to gets a name, and no two things keep the same. */
  private List<Device> devicesOf(List<TiledObject> objects, List<EntityKind> kinds) {
    List<EntityKind> known = new ArrayList<>(kinds);
    if (properties.has(TiledExport.REST)) {
      known.addAll(EntityCodec.kindsOf(TiledEmbeddedJson.read(properties, TiledExport.REST)));
    }
    TiledDeviceImporter deviceImporter = new TiledDeviceImporter(layers, notes);
    TiledEntityImporter entityImporter = new TiledEntityImporter(layers, notes, known);
    Predicate<TiledObject> isEntity =
        object ->
            object.properties().has(TiledEntityImporter.MARK)
                || !TiledDeviceImporter.isDevice(object) && object.tile().isEmpty();
    objects.stream().filter(isEntity).forEach(entityImporter::learnFrom);
    List<Device> devices = new ArrayList<>();
    List<String> ids = new ArrayList<>();
    for (TiledObject object : objects) {
      (isEntity.test(object)
              ? Optional.<Device>of(entityImporter.entity(object))
              : deviceImporter.device(object))
          .ifPresent(
              device -> {
                devices.add(device);
                ids.add(object.node().text("id"));
              });
    }
    Set<Object> linked =
        devices.stream()
            .filter(Entity.class::isInstance)
            .flatMap(
                entity -> ((Entity) entity).valuesOf(PropertyValue.Type.LINK).values().stream())
            .collect(Collectors.toSet());
    DeviceNames names = new DeviceNames(List.of());
    Map<String, String> namesById = new HashMap<>();
    for (int i = 0; i < devices.size(); i++) {
      Device device = devices.get(i);
      String name =
          device.name().isEmpty() && linked.contains(ids.get(i))
              ? device.label() + ids.get(i)
              : device.name();
      devices.set(i, device.named(name.isEmpty() ? "" : names.free(name)));
      namesById.put(ids.get(i), devices.get(i).name());
    }
    devices.replaceAll(
        device ->
            device instanceof Entity
                ? device.relinked(id -> namesById.getOrDefault(id, id.matches("\\d+") ? "" : id))
                : device);
    return devices;
  }

  private Hole hole(String name) {
    Map<Object, Object> design =
        new HashMap<>(GameCodec.hole(Hole.of(name, new TileMap(layers.rows()))).members());
    if (properties.has(TiledExport.REST)
        && TiledEmbeddedJson.read(properties, TiledExport.REST).value() instanceof Map<?, ?> rest) {
      design.putAll(rest);
    }
    double par = properties.number("par", 0);
    if (par % 1 != 0) {
      throw properties.error("has a par that is not a whole number");
    }
    return GameCodec.hole(DataReader.of(design))
        .withSolution(DataReader.of(design).get("solution").each(MapImport::stroke))
        .withTitle(properties.has("title") ? properties.text("title") : name)
        .withPar(par == 0 ? OptionalInt.empty() : OptionalInt.of((int) par))
        .withHint(properties.text("hint"));
  }

  private static Stroke stroke(DataReader data) {
    return new Stroke(
        data.get("angle").number(), data.get("speed").number(), data.get("time").number());
  }

  private Piece piece(Hole body, List<ClearArea> clear) {
    PieceRole role =
        Stream.of(PieceRole.values())
            .filter(each -> each.name().equalsIgnoreCase(properties.text("role")))
            .findFirst()
            .orElseThrow(
                () ->
                    properties.error(
                        "has the role '"
                            + properties.text("role")
                            + "', which is not start, green or finish"));
    List<String> tags =
        Stream.of(properties.text("tags").split("[,\\s]+")).filter(tag -> !tag.isEmpty()).toList();
    return new Piece(
        body,
        role,
        tags,
        properties.number("weight", PieceDials.WEIGHT.standard()),
        properties.flag("turns", false),
        properties.flag("mirrors", false),
        clear);
  }

  /** A rectangle of cells is one clearing, and any other shape has one for each run in a row. */
  private List<ClearArea> clearings(TiledObject object) {
    List<ClearArea> runs = new ArrayList<>();
    for (Cell drawn : layers.cellsOf(object)) {
      Point place = layers.onRows(new Point(drawn.column(), drawn.row()));
      Cell cell = Cell.at(place.x(), place.y());
      int last = runs.size() - 1;
      if (last >= 0 && runs.get(last).to().equals(new Cell(cell.column() - 1, cell.row()))) {
        runs.set(last, new ClearArea(runs.get(last).from(), cell));
      } else {
        runs.add(new ClearArea(cell, cell));
      }
    }
    Cell from = runs.get(0).from();
    int right = runs.get(0).to().column();
    boolean rectangle =
        IntStream.range(0, runs.size())
            .allMatch(
                i ->
                    runs.get(i)
                        .equals(
                            new ClearArea(
                                new Cell(from.column(), from.row() + i),
                                new Cell(right, from.row() + i))));
    notes.addAll(object.remarksOnPropertiesBut(List.of()));
    return rectangle ? List.of(new ClearArea(from, runs.get(runs.size() - 1).to())) : runs;
  }
}
