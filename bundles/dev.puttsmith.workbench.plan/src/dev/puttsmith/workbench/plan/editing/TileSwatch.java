package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.Area;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** A tile that can be painted: a built-in one, or one that a file defines. */
public record TileSwatch(
    int glyph, String label, String description, Optional<Tile> builtIn, Optional<OwnTile> own) {
  public static TileSwatch of(Tile tile) {
    return new TileSwatch(
        tile.glyph(), tile.label(), tile.description(), Optional.of(tile), Optional.empty());
  }

  static TileSwatch of(OwnTile tile) {

    String like = "Like " + tile.like().label().toLowerCase(Locale.ROOT);
    return new TileSwatch(
        tile.glyph(),
        tile.title(),
        like + GestureNumbers.text(tile.dials()),
        Optional.empty(),
        Optional.of(tile));
  }

  /** What a glyph stands for on a map. A file's own tile wins over a built-in one. */
  public static Optional<TileSwatch> of(int glyph, TileMap map) {
    return map.ownTile(glyph).map(TileSwatch::of).or(() -> Tile.of(glyph).map(TileSwatch::of));
  }

  /** The built-in tiles whose glyphs the map's file has not taken for its own. */
  public static List<TileSwatch> builtInOf(TileMap map) {
    return Stream.of(Tile.values())
        .flatMap(tile -> of(tile.glyph(), map).stream())
        .filter(swatch -> swatch.builtIn.isPresent())
        .toList();
  }

  public static List<TileSwatch> ownOf(TileMap map) {
    return map.ownTiles().stream()
        .map(own -> own.glyph() == OwnTile.NO_GLYPH ? of(own) : of(own.glyph(), map).orElseThrow())
        .distinct()
        .toList();
  }

  /** Otherwise it is only for areas. */
  public boolean hasGlyph() {
    return glyph != OwnTile.NO_GLYPH;
  }

  /** As a map has it now, if it does. */
  Optional<TileSwatch> on(TileMap map) {
    return hasGlyph()
        ? of(glyph, map)
        : map.ownTiles().stream()
            .filter(tile -> tile.name().equals(own.orElseThrow().name()))
            .findFirst()
            .map(TileSwatch::of);
  }

  /** An area of it, with any path; empty if there can be none. */
  public Optional<Area> area() {
    Area any = Area.circle(builtIn.orElse(Tile.GREEN), new Point(0, 0), 1).withDials(Dials.NONE);
    return builtIn.isPresent()
        ? Optional.of(any).filter(area -> Area.BASES.contains(area.like()))
        : own.map(any::madeOf);
  }

  /** The same, if a ball rolls on it. */
  Optional<Area> ground() {
    return area().filter(area -> !area.blocks());
  }

  /** Whether a map may hold at most one of these. */
  public boolean unique() {
    return builtIn.filter(Tile::unique).isPresent();
  }

  /** Its character in a map. */
  public String key() {
    return Character.toString(glyph);
  }

  TileSwatch turned(MapTransform turn) {
    return builtIn.map(turn::of).map(TileSwatch::of).orElse(this);
  }
}
