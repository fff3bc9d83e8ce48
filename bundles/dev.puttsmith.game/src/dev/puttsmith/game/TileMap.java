package dev.puttsmith.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A grid of glyphs, as written. It holds faulty maps too, so that editors can show and mend them:
 * an unknown glyph counts as green, and what a short row lacks as void.
 */
public final class TileMap {
  /** The most tiles along either side that the language accepts, and that an editor makes. */
  public static final int LONGEST_SIDE = 500;

  private final List<String> rows;
  private final int[][] glyphs;
  private final int width;

  public TileMap(List<String> rows) {
    this.rows = List.copyOf(rows);
    glyphs = new int[rows.size()][];
    int widest = 0;
    for (int row = 0; row < glyphs.length; row++) {
      glyphs[row] = rows.get(row).codePoints().toArray();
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
    boolean written = contains(cell) && cell.column() < glyphs[cell.row()].length;
    return written ? glyphs[cell.row()][cell.column()] : Tile.VOID.glyph();
  }

  public Tile tileAt(Cell cell) {
    return Tile.of(glyphAt(cell)).orElse(Tile.GREEN);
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

  /** The cells in which this tile is written, row by row. */
  public List<Cell> cellsOf(Tile tile) {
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
    return cellsOf(tile).stream().findFirst();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof TileMap map && rows.equals(map.rows);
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
