package dev.puttsmith.exchange.tiled;

import com.google.gson.JsonObject;
import dev.puttsmith.game.Orientation;
import dev.puttsmith.game.Tile;
import dev.puttsmith.physics.Point;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Resolves the global tile IDs of one map or template. */
final class TiledGidTable {
  private static final int FLAGS = 0xf0000000;

  /**
   * A tile of a tileset.
   *
   * @param meaning a glyph or a class; empty text if nothing says
   * @param alignment the corner by which objects of it are placed
   * @param size of its picture, in pixels; 0 if nothing says
   * @param offset by which its picture is shifted, in pixels
   */
  record Entry(
      String label,
      String meaning,
      String alignment,
      Point size,
      Point offset,
      TiledNode properties) {}

  private record ParsedTileset(TiledNode tileset, Map<Integer, TiledNode> tiles) {}

  private final TreeMap<Integer, ParsedTileset> sheets = new TreeMap<>();
  private final Map<Integer, Entry> known = new HashMap<>();
  private final TiledNode owner;
  private final TiledTileMapping mapping;

  TiledGidTable(
      TiledNode owner,
      List<TiledNode> tilesets,
      ImportFileReader reader,
      TiledTileMapping mapping) {
    this.owner = owner;
    this.mapping = mapping;
    for (TiledNode listed : tilesets) {
      TiledNode tileset =
          listed.has("source") ? reader.readReferenced(listed, "source", "the tileset") : listed;
      Map<Integer, TiledNode> tiles = new HashMap<>();
      tileset.children("tiles", "tile").forEach(tile -> tiles.put(tile.gid("id"), tile));
      sheets.put(listed.gid("firstgid"), new ParsedTileset(tileset, tiles));
    }
  }

  static boolean isEmpty(int gid) {
    return (gid & ~FLAGS) == 0;
  }

  /** Tiled swaps the axes first, then flips left to right, then top to bottom. */
  static Orientation orientationOf(int gid) {
    return flip(gid, 29, Orientation.MIRRORED_THREE_QUARTERS)
        .then(flip(gid, 31, Orientation.MIRRORED))
        .then(flip(gid, 30, Orientation.MIRRORED_HALF));
  }

  /** The glyph that a meaning is, or the one of the built-in tile that it names. */
  static OptionalInt glyphOf(String meaning, Orientation orientation) {
    if (meaning.codePointCount(0, meaning.length()) == 1) {
      int glyph = meaning.codePointAt(0);
      return OptionalInt.of(
          Tile.of(glyph).map(tile -> (int) orientation.of(tile).glyph()).orElse(glyph));
    }
    String word =
        switch (plain(meaning)) {
          case "wall" -> "block";
          case "ramp" -> "rampup";
          case "start" -> "tee";
          case "hole" -> "cup";
          default -> plain(meaning);
        };
    return Stream.of(Tile.values())
        .filter(tile -> plain(tile.name()).equals(word))
        .mapToInt(tile -> orientation.of(tile).glyph())
        .findFirst();
  }

  static Optional<Tile> tileOf(String meaning) {
    OptionalInt glyph = glyphOf(meaning, Orientation.AS_DRAWN);
    return glyph.isPresent() ? Tile.of(glyph.getAsInt()) : Optional.empty();
  }

  /** A class in any case, with or without spaces, hyphens or underscores. */
  static String plain(String word) {
    return word.toLowerCase(Locale.ROOT).replaceAll("[ _-]", "");
  }

  Entry entry(int gid) {
    return known.computeIfAbsent(gid & ~FLAGS, this::lookUp);
  }

  private Entry lookUp(int number) {
    Map.Entry<Integer, ParsedTileset> sheet = sheets.floorEntry(number);
    if (sheet == null) {
      throw owner.error("uses tile " + number + ", which is in none of its tilesets");
    }
    int id = number - sheet.getKey();
    TiledNode tileset = sheet.getValue().tileset;
    TiledNode tile =
        sheet
            .getValue()
            .tiles
            .getOrDefault(id, new TiledNode(new JsonObject(), owner.file(), "the tile"));
    String glyph = tile.properties().text("glyph");
    String meaning =
        mapping.meaningOf(tileset.text("name"), id).orElse(glyph.isEmpty() ? tile.type() : glyph);
    String label =
        tileset.text("name") + ": " + id + (meaning.isEmpty() ? "" : " ('" + meaning + "')");
    Point size =
        new Point(
            tile.number("width", tile.number("imagewidth", tileset.number("tilewidth", 0))),
            tile.number("height", tile.number("imageheight", tileset.number("tileheight", 0))));
    Point offset =
        tileset
            .child("tileoffset")
            .map(shift -> new Point(shift.number("x", 0), shift.number("y", 0)))
            .orElse(new Point(0, 0));
    return new Entry(
        label, meaning, tileset.text("objectalignment"), size, offset, tile.properties());
  }

  private static Orientation flip(int gid, int bit, Orientation flipped) {
    return (gid >>> bit & 1) == 1 ? flipped : Orientation.AS_DRAWN;
  }
}
