package dev.puttsmith.exchange.tiled;

import dev.puttsmith.exchange.ExportFiles;
import dev.puttsmith.exchange.xml.XmlElement;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.data.DataBuilder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The exported tileset: the built-in tiles, and then the own tiles of all the maps. */
public final class TiledTileset {
  static final String FILE = "tileset.tsx";
  public static final int PIXELS = 32;

  private static final String PICTURE = "tileset.png";
  public static final int COLUMNS = 8;
  private static final int SAMPLES = 3;

  private final List<OwnTile> ownTiles;
  private final List<TiledTileImage> faces = new ArrayList<>();

  public TiledTileset(List<Hole> holes) {
    ownTiles = holes.stream().flatMap(hole -> hole.map().ownTiles().stream()).distinct().toList();
    Stream.of(Tile.values())
        .forEach(tile -> faces.add(new TiledTileImage(tile, OptionalInt.empty())));
    ownTiles.forEach(own -> faces.add(new TiledTileImage(own.like(), own.colour())));
  }

  /** Tiled counts tiles from 1, and keeps 0 for none. */
  public int gidAt(TileMap map, Cell cell) {
    return 1
        + map.ownTileAt(cell)
            .map(own -> Tile.values().length + ownTiles.indexOf(own))
            .orElse(map.tileAt(cell).ordinal());
  }

  /** They follow the built-in ones. */
  public List<OwnTile> ownTiles() {
    return ownTiles;
  }

  /** All tiles in rows, as a PNG. */
  public byte[] picture() throws IOException {
    return PngWriter.of(COLUMNS * PIXELS, height(), this::pixel);
  }

  private int height() {
    return (faces.size() + COLUMNS - 1) / COLUMNS * PIXELS;
  }

  void addTo(ExportFiles exportFiles) throws IOException {
    int width = COLUMNS * PIXELS;
    int height = height();
    XmlElement set =
        new XmlElement("tileset")
            .set("version", "1.8")
            .set("name", "Puttsmith")
            .set("tilewidth", PIXELS)
            .set("tileheight", PIXELS)
            .set("tilecount", height / PIXELS * COLUMNS)
            .set("columns", COLUMNS);
    set.add(
        new XmlElement("image").set("source", PICTURE).set("width", width).set("height", height));
    for (Tile tile : Tile.values()) {
      set.add(tile(tile.ordinal(), DataBuilder.word(tile), tile.glyph()));
    }
    for (int i = 0; i < ownTiles.size(); i++) {
      set.add(tile(Tile.values().length + i, ownTiles.get(i).name(), ownTiles.get(i).glyph()));
    }
    exportFiles.with(FILE, set.document()).with(PICTURE, picture());
  }

  private static XmlElement tile(int id, String type, int glyph) {
    return new XmlElement("tile")
        .set("id", id)
        .set("type", type)
        .add(TiledProperties.of(Map.of("glyph", Character.toString(glyph))));
  }

  private int pixel(int x, int y) {
    int index = y / PIXELS * COLUMNS + x / PIXELS;
    TiledTileImage face = faces.get(index < faces.size() ? index : Tile.VOID.ordinal());
    int[] sums = new int[3];
    for (int sample = 0; sample < SAMPLES * SAMPLES; sample++) {
      int colour = face.colourAt(within(x, sample % SAMPLES), within(y, sample / SAMPLES));
      Arrays.setAll(sums, channel -> sums[channel] + (colour >> 8 * channel & 255));
    }
    return IntStream.range(0, 3)
        .map(channel -> sums[channel] / (SAMPLES * SAMPLES) << 8 * channel)
        .sum();
  }

  private static double within(int pixel, int sample) {
    return (pixel % PIXELS + (sample + 0.5) / SAMPLES) / PIXELS - 0.5;
  }
}
