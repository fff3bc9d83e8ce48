package dev.puttsmith.exchange.tiled;

import dev.puttsmith.exchange.ExportAssets;
import dev.puttsmith.exchange.ExportFileNames;
import dev.puttsmith.exchange.ExportFiles;
import dev.puttsmith.exchange.ExportFormat;
import dev.puttsmith.exchange.xml.XmlElement;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Entity;
import dev.puttsmith.game.EntityKind;
import dev.puttsmith.game.Game;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.data.DataBuilder;
import dev.puttsmith.game.data.DataReader;
import dev.puttsmith.game.data.GameCodec;
import dev.puttsmith.game.pieces.ClearArea;
import dev.puttsmith.game.pieces.Piece;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes a map for each hole and each piece, and the tileset that they share. */
public final class TiledExport implements ExportFormat {
  /** The map's property that carries what Tiled cannot edit, such as the physics. */
  static final String REST = "puttsmith";

  /** Tiled rounds places to six digits, so this property of an object holds them in full. */
  static final String EXACT = "exact";

  static final List<String> HOLE_PROPERTIES = List.of("name", "title", "par", "hint");

  @Override
  public String id() {
    return "tiled";
  }

  @Override
  public String description() {
    return "Maps and a tileset for the Tiled editor";
  }

  @Override
  public ExportFiles pack(Game game) throws IOException {
    List<Piece> pieces = game.pieces();
    List<Hole> holes = game.course().holes().stream().distinct().toList();
    TiledTileset tileset =
        new TiledTileset(
            Stream.concat(holes.stream(), pieces.stream().map(Piece::body)).toList(), game.theme());
    ExportAssets assets = new ExportAssets();
    ExportFileNames names = new ExportFileNames();
    ExportFiles exportFiles = new ExportFiles();
    for (Hole hole : holes) {
      exportFiles.with(
          names.from(hole.name()) + ".tmx",
          map(hole, Optional.empty(), tileset, assets).document());
    }
    for (Piece piece : pieces) {
      exportFiles.with(
          names.from(piece.name()) + ".tmx",
          map(piece.body(), Optional.of(piece), tileset, assets).document());
    }
    tileset.addTo(exportFiles);
    List<EntityKind> kinds =
        Stream.concat(holes.stream(), pieces.stream().map(Piece::body))
            .flatMap(hole -> hole.all(Entity.class).stream())
            .map(Entity::kind)
            .distinct()
            .toList();
    if (!kinds.isEmpty()) {
      exportFiles.with("objecttypes.xml", TiledProperties.typesOf(kinds).document());
    }
    assets.addTo(exportFiles);
    return exportFiles;
  }

  private static XmlElement map(
      Hole hole, Optional<Piece> piece, TiledTileset tileset, ExportAssets assets) {
    DataReader design =
        assets.withCopiesNamed(
            GameCodec.hole(hole).with("solution", hole.solution(), TiledExport::stroke));
    List<XmlElement> objects = new ArrayList<>();
    Map<String, Integer> ids = new HashMap<>();
    IntStream.range(0, hole.devices().size())
        .forEach(i -> ids.putIfAbsent(hole.devices().get(i).name(), i + 1));
    for (Device device : hole.devices()) {
      objects.add(
          TiledObjectWriter.of(device, assets.withCopiesNamed(GameCodec.device(device)), ids));
    }
    Map<String, Object> rest = membersBut(design, "rows", "placements", "entities", "properties");
    Map<String, Object> properties = new LinkedHashMap<>();
    HOLE_PROPERTIES.stream()
        .filter(rest::containsKey)
        .forEach(key -> properties.put(key, rest.remove(key)));
    piece.ifPresent(own -> describe(own, properties, objects));
    properties.put(REST, rest);
    TiledCustomProperties.addTo(properties, hole.properties(), MapImport.RESERVED, ids);
    XmlElement group = new XmlElement("objectgroup").set("id", 2).set("name", "Devices");
    IntStream.range(0, objects.size()).forEach(i -> group.add(objects.get(i).set("id", i + 1)));
    return sized(
            new XmlElement("map")
                .set("version", "1.8")
                .set("orientation", "orthogonal")
                .set("renderorder", "right-down"),
            hole.map())
        .set("tilewidth", TiledTileset.PIXELS)
        .set("tileheight", TiledTileset.PIXELS)
        .set("infinite", 0)
        .set("nextlayerid", 3)
        .set("nextobjectid", objects.size() + 1)
        .add(TiledProperties.of(properties))
        .add(new XmlElement("tileset").set("firstgid", 1).set("source", TiledTileset.FILE))
        .add(
            sized(new XmlElement("layer").set("id", 1).set("name", "Tiles"), hole.map())
                .add(data(hole.map(), tileset)))
        .add(group);
  }

  private static DataBuilder stroke(Stroke stroke) {
    return new DataBuilder()
        .with("angle", stroke.angle())
        .with("speed", stroke.speed())
        .with("time", stroke.time());
  }

  static Map<String, Object> membersBut(DataReader object, String... leftOut) {
    Map<String, Object> members = new LinkedHashMap<>();
    object.keys().forEach(key -> members.put(key, object.get(key).value()));
    members.keySet().removeAll(List.of(leftOut));
    return members;
  }

  /** A hole of lanes has no map, and Tiled needs at least one cell. */
  private static XmlElement sized(XmlElement element, TileMap map) {
    return element.set("width", Math.max(1, map.width())).set("height", Math.max(1, map.height()));
  }

  private static XmlElement data(TileMap map, TiledTileset tileset) {
    StringJoiner rows = new StringJoiner(",\n").setEmptyValue("0");
    for (int row = 0; row < map.height(); row++) {
      StringJoiner gids = new StringJoiner(",");
      for (int column = 0; column < map.width(); column++) {
        gids.add(String.valueOf(tileset.gidAt(map, new Cell(column, row))));
      }
      rows.add(gids.toString());
    }
    return new XmlElement("data").set("encoding", "csv").text("\n" + rows + "\n");
  }

  private static void describe(
      Piece piece, Map<String, Object> properties, List<XmlElement> objects) {
    properties.remove("hint");
    properties.put("role", DataBuilder.word(piece.role()));
    properties.put("tags", String.join(", ", piece.tags()));
    properties.put("weight", piece.weight());
    properties.put("turns", piece.turns());
    properties.put("mirrors", piece.mirrors());
    for (ClearArea area : piece.clear()) {
      objects.add(
          new XmlElement("object")
              .set("type", "clear")
              .set("x", TiledTileset.PIXELS * Math.min(area.from().column(), area.to().column()))
              .set("y", TiledTileset.PIXELS * Math.min(area.from().row(), area.to().row()))
              .set(
                  "width",
                  TiledTileset.PIXELS * (Math.abs(area.from().column() - area.to().column()) + 1))
              .set(
                  "height",
                  TiledTileset.PIXELS * (Math.abs(area.from().row() - area.to().row()) + 1)));
    }
  }
}
