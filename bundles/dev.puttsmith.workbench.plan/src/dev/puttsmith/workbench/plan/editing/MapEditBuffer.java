package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;

/** A map that is being painted on. Rows that are never touched stay as written, faults and all. */
public final class MapEditBuffer {
  private final TileMap original;
  private final int[][] touched;

  public MapEditBuffer(TileMap map) {
    original = map;
    touched = new int[map.height()][];
  }

  /** Paints a tile. One that a map may have only once is moved here from where it was. */
  public MapEditBuffer paint(Cell cell, TileSwatch tile) {
    if (tile.unique() && original.contains(cell)) {
      tile.builtIn().ifPresent(this::remove);
    }
    return write(cell, tile.glyph());
  }

  void remove(Tile tile) {
    map().cellsOf(tile).forEach(cell -> write(cell, Tile.GREEN.glyph()));
  }

  MapEditBuffer write(Cell cell, int glyph) {
    return fill(CellArea.of(cell), glyph);
  }

  /** Writes any glyph. A short row is made up to it with the void that it seemed to hold. */
  MapEditBuffer fill(CellArea cells, int glyph) {
    CellArea area = cells.within(CellArea.of(original)).orElse(new CellArea(0, 0, 0, 0));
    for (int index = area.top(); index < area.bottom(); index++) {
      int[] row = touched[index];
      if (row == null) {
        row = original.rows().get(index).codePoints().toArray();
      }
      int written = row.length;
      if (area.right() > written) {
        row = Arrays.copyOf(row, area.right());
        Arrays.fill(row, written, row.length, Tile.VOID.glyph());
      }
      Arrays.fill(row, area.left(), area.right(), glyph);
      touched[index] = row;
    }
    return this;
  }

  public TileMap map() {
    List<String> rows = new ArrayList<>(original.rows());
    for (int row = 0; row < touched.length; row++) {
      if (touched[row] != null) {
        rows.set(row, new String(touched[row], 0, touched[row].length));
      }
    }
    return original.withRows(rows);
  }

  /** A map with the glyph that a function gives for each cell of an area. */
  static TileMap buildMap(CellArea area, ToIntFunction<Cell> glyphs) {
    List<String> rows = new ArrayList<>();
    for (int row = area.top(); row < area.bottom(); row++) {
      StringBuilder text = new StringBuilder();
      for (int column = area.left(); column < area.right(); column++) {
        text.appendCodePoint(glyphs.applyAsInt(new Cell(column, row)));
      }
      rows.add(text.toString());
    }
    return new TileMap(rows);
  }
}
