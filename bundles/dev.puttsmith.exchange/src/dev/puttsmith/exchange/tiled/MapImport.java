package dev.puttsmith.exchange.tiled;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.PieceDials;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.data.BadDataException;
import dev.puttsmith.game.data.DataReader;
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
import java.util.regex.Pattern;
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
    properties = map.properties();
    layers = new TiledLayerMerger(map, reader, mapping, notes);
  }

  /**
   * Reads a file, with the tilesets and templates that it names.
   *
   * @param tiles a file that says what the tiles of a foreign tileset are
   * @throws BadMapException naming the place and the cause
   */
  public static ImportedMap read(Path file, Optional<Path> tiles, Decoding decoding) {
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
          .imported(name);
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

  private ImportedMap imported(String fileName) {
    Set<String> stated = new HashSet<>(properties.json().keySet());
    for (String name : properties.json().keySet()) {
      boolean ofPiece = properties.has("role") && PIECE_PROPERTIES.contains(name);
      if (!ofPiece
          && !TiledExport.HOLE_PROPERTIES.contains(name)
          && !name.equals(TiledExport.REST)) {
        notes.add(
            properties.remark(
                "has a property '" + name + "' that means nothing to a hole, and is left out"));
      }
    }
    List<Device> devices = new ArrayList<>();
    List<ClearArea> clear = new ArrayList<>();
    TiledDeviceImporter deviceImporter = new TiledDeviceImporter(layers, notes);
    for (TiledObject object : layers.objects) {
      if (TiledDeviceImporter.isDevice(object) || object.tile().isPresent()) {
        devices.addAll(deviceImporter.devices(object));
        if (devices.size() > TiledLayerMerger.MOST_OBJECTS) {
          throw object
              .node()
              .error("brings the map to more than " + TiledLayerMerger.MOST_OBJECTS + " devices");
        }
      } else if (TiledGidTable.plain(object.meaning()).equals("clear") && properties.has("role")) {
        clear.addAll(clearings(object));
      } else {
        notes.add(
            object
                .node()
                .remark(
                    (object.meaning().isEmpty()
                            ? "has no class"
                            : "has the unknown class '" + object.meaning() + "'")
                        + ", and is left out"));
      }
    }
    if (layers.hasObjectLayer) {
      stated.add("devices");
    }
    Hole hole =
        hole(properties.text("name").isBlank() ? fileName : properties.text("name"))
            .withDevices(devices);
    return new ImportedMap(
        hole,
        properties.has("role") ? Optional.of(piece(hole, clear)) : Optional.empty(),
        stated,
        notes);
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
