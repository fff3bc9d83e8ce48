package dev.puttsmith.exchange.godot;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.puttsmith.exchange.json.JsonObjectBuilder;
import dev.puttsmith.exchange.tiled.TiledTileset;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Game;
import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.data.DataBuilder;
import dev.puttsmith.game.runs.Encounter;
import dev.puttsmith.game.themes.ThemeColour;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The game's data by topic. What is also in {@code course.json} is taken from there. */
record GodotCatalogues(Game game, JsonObject course, TiledTileset tileset) {
  static final String TILES = "tiles.png";

  Map<String, JsonObjectBuilder> byName() {
    Map<String, JsonObjectBuilder> files = new LinkedHashMap<>();
    files.put("palette", palette());
    files.put("pieces", new JsonObjectBuilder().with("pieces", course.get("pieces")));
    files.put(
        "devices",
        new JsonObjectBuilder()
            .with("kinds", List.of(DeviceKind.values()), this::kind)
            .with("presets", course.get("presets")));
    JsonObjectBuilder runs = new JsonObjectBuilder();
    List.of("runs", "golfers", "clubs", "artifacts").forEach(list -> runs.with(list, rules(list)));
    files.put("runs", runs);
    files.put("minigames", minigames());
    files.put("achievements", new JsonObjectBuilder().with("achievements", rules("achievements")));
    files.put(
        "sprites", new JsonObjectBuilder().with("sprites", sprites(), JsonObjectBuilder::json));
    return files;
  }

  private JsonObjectBuilder palette() {
    JsonObjectBuilder colours = new JsonObjectBuilder();
    for (ThemeColour paint : ThemeColour.values()) {
      colours.with(
          paint.keyword(),
          "#" + HexFormat.of().toHexDigits(game.theme().colour(paint)).substring(2));
    }
    return new JsonObjectBuilder()
        .with("colours", colours.json())
        .with(
            "tiles",
            tiles(),
            tile ->
                new JsonObjectBuilder()
                    .with("id", tile.id)
                    .with("glyph", Character.toString(tile.glyph))
                    .with("like", tile.like)
                    .with("sprite", tile.sprite)
                    .json());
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

  private JsonElement kind(DeviceKind kind) {
    return new JsonObjectBuilder()
        .with("kind", kind.keyword())
        .with("title", kind.label())
        .with("description", kind.description())
        .with("dials", dialsOf(kind.keyword()))
        .json();
  }

  private JsonObjectBuilder minigames() {
    List<JsonElement> encounters = new ArrayList<>();
    rules("runs")
        .forEach(
            run -> run.getAsJsonObject().getAsJsonArray("encounters").forEach(encounters::add));
    return new JsonObjectBuilder()
        .with(
            "games",
            List.of(Encounter.Kind.values()),
            kind ->
                new JsonObjectBuilder()
                    .with("game", DataBuilder.word(kind))
                    .with("dials", dialsOf(DataBuilder.word(kind)))
                    .json())
        .with("encounters", encounters.stream().distinct().toList(), encounter -> encounter);
  }

  private List<JsonObjectBuilder> sprites() {
    List<JsonObjectBuilder> sprites = new ArrayList<>();
    for (Entry tile : tiles()) {
      Point corner =
          new Point(
              tile.id % TiledTileset.COLUMNS * TiledTileset.PIXELS,
              Math.floorDiv(tile.id, TiledTileset.COLUMNS) * TiledTileset.PIXELS);
      sprites.add(
          new JsonObjectBuilder()
              .with("id", tile.sprite)
              .with("file", TILES)
              .with("corner", corner));
    }
    Stream.concat(
            Stream.of("ball", "device.gate", "device.bank", "device.portal"),
            Stream.of(DeviceKind.values()).map(kind -> "device." + kind.keyword()))
        .forEach(id -> sprites.add(new JsonObjectBuilder().with("id", id)));
    for (JsonElement each : course.getAsJsonArray("presets")) {
      JsonObject preset = each.getAsJsonObject();
      sprites.add(
          sprite("preset." + preset.get("name").getAsString(), preset.getAsJsonObject("device")));
    }
    for (JsonElement each : rules("artifacts")) {
      JsonObject artifact = each.getAsJsonObject();
      sprites.add(sprite("artifact." + artifact.get("name").getAsString(), artifact));
    }
    return sprites;
  }

  private static JsonObjectBuilder sprite(String id, JsonObject owner) {
    JsonObjectBuilder sprite = new JsonObjectBuilder().with("id", id);
    return owner.get("art") instanceof JsonObject art
            && art.get("kind").getAsString().equals("picture")
        ? sprite.with("file", art.get("file"))
        : sprite;
  }

  private JsonElement dialsOf(String owner) {
    return course.getAsJsonObject("dials").get(owner);
  }

  private JsonArray rules(String list) {
    return course.get("rulebook") instanceof JsonObject rules
        ? rules.getAsJsonArray(list)
        : new JsonArray();
  }
}
