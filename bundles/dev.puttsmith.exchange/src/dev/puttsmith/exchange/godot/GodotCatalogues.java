package dev.puttsmith.exchange.godot;

import dev.puttsmith.exchange.tiled.TiledTileset;
import dev.puttsmith.game.Art;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Game;
import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.data.DataBuilder;
import dev.puttsmith.game.data.DataReader;
import dev.puttsmith.game.data.GameCodec;
import dev.puttsmith.game.runs.Encounter;
import dev.puttsmith.game.themes.ThemeColour;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The game's data by topic. What is also in {@code course.json} is taken from there. */
record GodotCatalogues(Game game, DataReader course, TiledTileset tileset) {
  static final String TILES = "tiles.png";

  Map<String, DataBuilder> byName() {
    Map<String, DataBuilder> files = new LinkedHashMap<>();
    files.put("palette", palette());
    files.put("pieces", new DataBuilder().with("pieces", course.get("pieces")));
    files.put(
        "devices",
        new DataBuilder()
            .with("kinds", List.of(DeviceKind.values()), this::kind)
            .with("presets", course.get("presets")));
    DataBuilder runs = new DataBuilder();
    List.of("runs", "golfers", "clubs", "artifacts").forEach(list -> runs.with(list, rules(list)));
    files.put("runs", runs);
    files.put("minigames", minigames());
    files.put("achievements", new DataBuilder().with("achievements", rules("achievements")));
    files.put("sprites", new DataBuilder().with("sprites", sprites()));
    return files;
  }

  private DataBuilder palette() {
    DataBuilder colours = new DataBuilder();
    for (ThemeColour paint : ThemeColour.values()) {
      colours.with(
          paint.keyword(),
          "#" + HexFormat.of().toHexDigits(game.theme().colour(paint)).substring(2));
    }
    return new DataBuilder()
        .with("colours", colours)
        .with(
            "tiles",
            tiles(),
            tile ->
                new DataBuilder()
                    .with("id", tile.id)
                    .with("glyph", Character.toString(tile.glyph))
                    .with("like", tile.like)
                    .with("sprite", tile.sprite));
  }

  private record Entry(int id, int glyph, Tile like, String sprite) {}

  private List<Entry> tiles() {
    List<Entry> tiles = new ArrayList<>();
    for (Tile tile : Tile.values()) {
      tiles.add(new Entry(tiles.size(), tile.glyph(), tile, "tile." + DataBuilder.word(tile)));
    }
    for (OwnTile own : tileset.ownTiles()) {
      tiles.add(new Entry(tiles.size(), own.glyph(), own.like(), "ownTile." + own.name()));
    }
    return tiles;
  }

  private DataBuilder kind(DeviceKind kind) {
    return new DataBuilder()
        .with("kind", kind.keyword())
        .with("title", kind.label())
        .with("description", kind.description())
        .with("dials", dialsOf(kind.keyword()));
  }

  private DataBuilder minigames() {
    List<Object> encounters =
        rules("runs").stream()
            .flatMap(run -> run.get("encounters").each(DataReader::value).stream())
            .distinct()
            .toList();
    return new DataBuilder()
        .with(
            "games",
            List.of(Encounter.Kind.values()),
            kind ->
                new DataBuilder()
                    .with("game", DataBuilder.word(kind))
                    .with("dials", dialsOf(DataBuilder.word(kind))))
        .with("encounters", encounters);
  }

  private List<DataBuilder> sprites() {
    List<DataBuilder> sprites = new ArrayList<>();
    for (Entry tile : tiles()) {
      Point corner =
          new Point(
              tile.id % TiledTileset.COLUMNS * TiledTileset.PIXELS,
              Math.floorDiv(tile.id, TiledTileset.COLUMNS) * TiledTileset.PIXELS);
      sprites.add(
          new DataBuilder().with("id", tile.sprite).with("file", TILES).with("corner", corner));
    }
    Stream.concat(
            Stream.of(
                "ball",
                "device.gate",
                "device.bank",
                "device.portal",
                "device.pipe",
                "device.platform",
                "device.door",
                "device.switch"),
            Stream.of(DeviceKind.values()).map(kind -> "device." + kind.keyword()))
        .forEach(id -> sprites.add(new DataBuilder().with("id", id)));
    for (DataReader preset : course.get("presets").items()) {
      sprites.add(sprite("preset." + preset.get("name").text(), preset.get("device")));
    }
    for (DataReader artifact : rules("artifacts")) {
      sprites.add(sprite("artifact." + artifact.get("name").text(), artifact));
    }
    return sprites;
  }

  private static DataBuilder sprite(String id, DataReader owner) {
    Optional<Art> picture =
        owner
            .get("art")
            .present()
            .map(GameCodec::art)
            .filter(art -> art.kind() == Art.Kind.PICTURE);
    return new DataBuilder().with("id", id).with("file", picture, Art::file);
  }

  private DataReader dialsOf(String owner) {
    return course.get("dials").get(owner);
  }

  private List<DataReader> rules(String list) {
    return course.get("rulebook").present().map(rules -> rules.get(list).items()).orElse(List.of());
  }
}
