package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.edit.Rewrite;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.model.golf.HoleDeclaration;
import dev.puttsmith.model.golf.Row;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;

/** The tiles of a hole together with their text. */
record WrittenMap(HoleDeclaration declaration, Hole hole, List<Row> rows) {
  TileMap tiles() {
    return hole.map();
  }

  int widthOf(int row) {
    String glyphs = rows.get(row).getGlyphs();
    return glyphs.codePointCount(0, glyphs.length());
  }

  /** The width of most rows; of widths that are equally common, the one that comes first. */
  int usualWidth() {
    Map<Integer, Integer> counts = new LinkedHashMap<>();
    for (int row = 0; row < rows.size(); row++) {
      counts.merge(widthOf(row), 1, Integer::sum);
    }
    return Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
  }

  Span span(Cell cell) {
    return Nodes.cell(rows, cell).orElseThrow();
  }

  /** The keyword of the map, for what is in no cell. */
  Span head() {
    return Nodes.head(rows.get(0).eContainer());
  }

  Rewrite rewrite() {
    return Rewrite.of(declaration);
  }

  Rewrite paint(List<Cell> cells, Tile tile) {
    Rewrite rewrite = rewrite();
    cells.forEach(cell -> rewrite.replace(span(cell), String.valueOf(tile.glyph())));
    return rewrite;
  }

  /** Changes the text of every row alike. */
  Rewrite respell(UnaryOperator<String> change) {
    Rewrite rewrite = rewrite();
    rows.forEach(row -> rewrite.replace(Nodes.span(row), change.apply(row.getGlyphs())));
    return rewrite;
  }

  /** The cells whose glyphs pass a test, row by row. */
  List<Cell> cellsWith(IntPredicate test) {
    List<Cell> cells = new ArrayList<>();
    for (int row = 0; row < rows.size(); row++) {
      String glyphs = rows.get(row).getGlyphs();
      for (int index = 0, column = 0; index < glyphs.length(); column++) {
        int glyph = glyphs.codePointAt(index);
        if (test.test(glyph)) {
          cells.add(new Cell(column, row));
        }
        index += Character.charCount(glyph);
      }
    }
    return cells;
  }

  /** The cells of one tile. Most maps lack most tiles, and this finds that out quickly. */
  List<Cell> cellsOf(Tile tile) {
    List<Cell> cells = new ArrayList<>();
    for (int row = 0; row < rows.size(); row++) {
      String glyphs = rows.get(row).getGlyphs();
      for (int i = glyphs.indexOf(tile.glyph()); i >= 0; i = glyphs.indexOf(tile.glyph(), i + 1)) {
        cells.add(new Cell(glyphs.codePointCount(0, i), row));
      }
    }
    return cells;
  }
}
