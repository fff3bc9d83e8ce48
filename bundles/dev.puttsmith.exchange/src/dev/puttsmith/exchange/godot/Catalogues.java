package dev.puttsmith.exchange.godot;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.puttsmith.exchange.json.Fields;
import dev.puttsmith.exchange.tiled.Tileset;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Game;
import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.data.Tree;
import dev.puttsmith.game.runs.Encounter;
import dev.puttsmith.game.themes.Paint;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The game's data by topic. What is also in {@code course.json} is taken from there. */
record Catalogues(Game game, JsonObject course, Tileset tileset) {
  static final String TILES = "tiles.png";

  Map<String, Fields> byName() {
    Map<String, Fields> files = new LinkedHashMap<>();
    files.put("palette", palette());
    files.put("pieces", new Fields().with("pieces", course.get("pieces")));
    files.put(
        "devices",
        new Fields()
            .with("kinds", List.of(DeviceKind.values()), this::kind)
            .with("presets", course.get("presets")));
    Fields runs = new Fields();
    List.of("runs", "golfers", "clubs", "artifacts").forEach(list -> runs.with(list, rules(list)));
    files.put("runs", runs);
    files.put("minigames", minigames());
    files.put("achievements", new Fields().with("achievements", rules("achievements")));
    files.put("sprites", new Fields().with("sprites", sprites(), Fields::json));
    return files;
  }

  private Fields palette() {
    Fields colours = new Fields();
    for (Paint paint : Paint.values()) {
      colours.with(
          paint.keyword(),
          "#" + HexFormat.of().toHexDigits(game.theme().colour(paint)).substring(2));
    }
    return new Fields()
        .with("colours", colours.json())
        .with(
            "tiles",
            tiles(),
            tile ->
                new Fields()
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
      tiles.add(new Entry(tiles.size(), tile.glyph(), tile, "tile." + Tree.word(tile)));
    }
    for (OwnTile own : tileset.ownTiles()) {
      tiles.add(new Entry(tiles.size(), own.glyph(), own.like(), "ownTile." + own.name()));
    }
    return tiles;
  }

  private JsonElement kind(DeviceKind kind) {
    return new Fields()
        .with("kind", kind.keyword())
        .with("title", kind.label())
        .with("description", kind.description())
        .with("dials", dialsOf(kind.keyword()))
        .json();
  }

  private Fields minigames() {
    List<JsonElement> encounters = new ArrayList<>();
    rules("runs")
        .forEach(
            run -> run.getAsJsonObject().getAsJsonArray("encounters").forEach(encounters::add));
    return new Fields()
        .with(
            "games",
            List.of(Encounter.Kind.values()),
            kind ->
                new Fields()
                    .with("game", Tree.word(kind))
                    .with("dials", dialsOf(Tree.word(kind)))
                    .json())
        .with("encounters", encounters.stream().distinct().toList(), encounter -> encounter);
  }

  private List<Fields> sprites() {
    List<Fields> sprites = new ArrayList<>();
    for (Entry tile : tiles()) {
      Point corner =
          new Point(
              tile.id % Tileset.COLUMNS * Tileset.PIXELS,
              Math.floorDiv(tile.id, Tileset.COLUMNS) * Tileset.PIXELS);
      sprites.add(new Fields().with("id", tile.sprite).with("file", TILES).with("corner", corner));
    }
    Stream.concat(
            Stream.of("ball", "device.gate", "device.bank", "device.portal"),
            Stream.of(DeviceKind.values()).map(kind -> "device." + kind.keyword()))
        .forEach(id -> sprites.add(new Fields().with("id", id)));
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

  private static Fields sprite(String id, JsonObject owner) {
    Fields sprite = new Fields().with("id", id);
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
