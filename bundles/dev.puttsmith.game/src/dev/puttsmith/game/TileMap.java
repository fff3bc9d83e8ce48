package dev.puttsmith.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A grid of glyphs, as written. It holds faulty maps too, so that editors can show and mend them:
 * an unknown glyph counts as green, and what a short row lacks as void.
 */
public final class TileMap {
  /** The most tiles along either side that the language accepts, and that an editor makes. */
  public static final int LONGEST_SIDE = (int) CellDials.COLUMN.greatest();

  private static final String SPARE = "abcdefghijklmnorstuwxyABCDEGIKMNRTUVWXYZ123456890";

  private final List<String> rows;
  private final List<OwnTile> ownTiles;
  private final int[][] glyphs;
  private final int width;

  public TileMap(List<String> rows) {
    this(rows, List.of());
  }

  /** Of two own tiles with one glyph, the first counts. */
  public TileMap(List<String> rows, List<OwnTile> ownTiles) {
    this(rows, ownTiles, List.of(), new int[0][]);
  }

  /** Shares the rows that stand in the same place in an earlier map, so that a stroke is cheap. */
  private TileMap(List<String> rows, List<OwnTile> ownTiles, List<String> earlier, int[][] known) {
    this.rows = List.copyOf(rows);
    this.ownTiles = List.copyOf(ownTiles);
    glyphs = new int[rows.size()][];
    int widest = 0;
    for (int row = 0; row < glyphs.length; row++) {
      boolean same = row < known.length && rows.get(row).equals(earlier.get(row));
      glyphs[row] = same ? known[row] : rows.get(row).codePoints().toArray();
      widest = Math.max(widest, glyphs[row].length);
    }
    width = widest;
  }

  /** A map from rows that are set apart by white space. */
  public static TileMap of(String rows) {
    return new TileMap(List.of(rows.strip().split("\\s+")));
  }

  public List<String> rows() {
    return rows;
  }

  /** The tiles of its file's own that it may use. */
  public List<OwnTile> ownTiles() {
    return ownTiles;
  }

  public TileMap withRows(List<String> newRows) {
    return new TileMap(newRows, ownTiles, rows, glyphs);
  }

  public TileMap withOwnTiles(List<OwnTile> newTiles) {
    return new TileMap(rows, newTiles, rows, glyphs);
  }

  /** The length of the longest row. */
  public int width() {
    return width;
  }

  public int height() {
    return glyphs.length;
  }

  public boolean contains(Cell cell) {
    return cell.column() >= 0 && cell.column() < width && cell.row() >= 0 && cell.row() < height();
  }

  /** The code point in a cell; that of void outside the map. */
  public int glyphAt(Cell cell) {
    return isWritten(cell) ? glyphs[cell.row()][cell.column()] : Tile.VOID.glyph();
  }

  private boolean isWritten(Cell cell) {
    return contains(cell) && cell.column() < glyphs[cell.row()].length;
  }

  /** For an own tile, the built-in one that it is like. */
  public Tile tileAt(Cell cell) {
    Optional<OwnTile> own = ownTileAt(cell);
    return own.isPresent() ? own.get().like() : Tile.of(glyphAt(cell)).orElse(Tile.GREEN);
  }

  public Optional<OwnTile> ownTileAt(Cell cell) {
    return isWritten(cell) ? ownTile(glyphAt(cell)) : Optional.empty();
  }

  public Optional<OwnTile> ownTile(int glyph) {
    for (OwnTile own : ownTiles) {
      if (own.glyph() == glyph) {
        return Optional.of(own);
      }
    }
    return Optional.empty();
  }

  /** Whether a glyph stands for a tile, built in or own. */
  public boolean knows(int glyph) {
    return Tile.of(glyph).isPresent() || ownTile(glyph).isPresent();
  }

  /** A glyph that stands for nothing yet: a letter of the name, if one is free. */
  public int freeGlyph(String name) {
    for (char glyph : (name.toLowerCase(Locale.ROOT) + SPARE).toCharArray()) {
      if (SPARE.indexOf(glyph) >= 0 && !knows(glyph)) {
        return glyph;
      }
    }
    int beyond = 'ぁ';
    while (knows(beyond)) {
      beyond++;
    }
    return beyond;
  }

  /** Every cell, row by row. */
  public List<Cell> cells() {
    List<Cell> cells = new ArrayList<>(width * height());
    for (int row = 0; row < height(); row++) {
      for (int column = 0; column < width; column++) {
        cells.add(new Cell(column, row));
      }
    }
    return cells;
  }

  /**
   * The cells of either map whose glyphs differ, row by row. The caller compares the sizes and the
   * own tiles.
   */
  public List<Cell> cellsChangedSince(TileMap before) {
    List<Cell> changed = new ArrayList<>();
    int shared = Math.min(height(), before.height());
    for (int row = 0; row < Math.max(height(), before.height()); row++) {
      if (row >= shared || !rows.get(row).equals(before.rows.get(row))) {
        for (int column = 0; column < Math.max(width, before.width); column++) {
          Cell cell = new Cell(column, row);
          if (glyphAt(cell) != before.glyphAt(cell)) {
            changed.add(cell);
          }
        }
      }
    }
    return changed;
  }

  /** The cells in which this tile is written, row by row; not those of own tiles like it. */
  public List<Cell> cellsOf(Tile tile) {
    if (ownTile(tile.glyph()).isPresent()) {
      return List.of();
    }
    List<Cell> cells = new ArrayList<>();
    for (int row = 0; row < height(); row++) {
      for (int column = 0; column < glyphs[row].length; column++) {
        if (glyphs[row][column] == tile.glyph()) {
          cells.add(new Cell(column, row));
        }
      }
    }
    return cells;
  }

  public Optional<Cell> first(Tile tile) {
    for (int row = 0; row < height() && ownTile(tile.glyph()).isEmpty(); row++) {
      int at = rows.get(row).indexOf(tile.glyph());
      if (at >= 0) {
        return Optional.of(new Cell(rows.get(row).codePointCount(0, at), row));
      }
    }
    return Optional.empty();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof TileMap map && rows.equals(map.rows) && ownTiles.equals(map.ownTiles);
  }

  @Override
  public int hashCode() {
    return rows.hashCode();
  }

  @Override
  public String toString() {
    return String.join("\n", rows);
  }
}
