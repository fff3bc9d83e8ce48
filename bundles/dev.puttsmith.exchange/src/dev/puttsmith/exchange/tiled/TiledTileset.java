package dev.puttsmith.exchange.tiled;

import dev.puttsmith.drawing.ColourTable;
import dev.puttsmith.drawing.PlanShape;
import dev.puttsmith.drawing.Rgba;
import dev.puttsmith.drawing.ShapeBuilder;
import dev.puttsmith.drawing.TileShapes;
import dev.puttsmith.exchange.ExportFiles;
import dev.puttsmith.exchange.xml.XmlElement;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.data.DataBuilder;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The exported tileset: the built-in tiles, and then the own tiles of all the maps. */
public final class TiledTileset {
  static final String FILE = "tileset.tsx";
  public static final int PIXELS = 32;

  private static final String PICTURE = "tileset.png";
  public static final int COLUMNS = 8;
  private static final Rgba BACKDROP = Rgba.of(0x2b2f36);

  /** Along two sides of each tile, so that cells can be counted. */
  private static final Rgba EDGE = Rgba.BLACK.withAlpha(20);

  private final List<OwnTile> ownTiles;
  private final List<TileShapes> faces = new ArrayList<>();

  public TiledTileset(List<Hole> holes, Theme theme) {
    ColourTable colours = ColourTable.forScreen(theme);
    ownTiles =
        holes.stream()
            .flatMap(hole -> hole.map().ownTiles().stream())
            .filter(own -> own.glyph() != OwnTile.NO_GLYPH)
            .distinct()
            .toList();
    Stream.of(Tile.values())
        .forEach(tile -> faces.add(new TileShapes(tile.glyph(), Optional.empty(), colours)));
    ownTiles.forEach(own -> faces.add(new TileShapes(own.glyph(), Optional.of(own), colours)));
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
    ShapeBuilder shapes =
        new ShapeBuilder().boxes(BACKDROP, new Bounds(0, 0, COLUMNS * PIXELS, height()));
    for (int index = 0; index < faces.size(); index++) {
      int left = index % COLUMNS * PIXELS;
      int top = index / COLUMNS * PIXELS;
      Point middle = new Point(left + PIXELS / 2.0, top + PIXELS / 2.0);
      shapes
          .addAll(
              PlanShape.moved(
                  faces.get(index).picture(false),
                  at -> middle.plus(PIXELS * at.x(), PIXELS * at.y())))
          .boxes(
              EDGE,
              new Bounds(left + PIXELS - 1, top, left + PIXELS, top + PIXELS),
              new Bounds(left, top + PIXELS - 1, left + PIXELS, top + PIXELS));
    }
    return PngPainter.pngOf(shapes.build(), COLUMNS * PIXELS, height());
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
}
