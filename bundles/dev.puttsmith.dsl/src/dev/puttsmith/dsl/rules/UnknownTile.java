package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.Wording;
import dev.puttsmith.dsl.edit.Rewrite;
import dev.puttsmith.dsl.faults.Code;
import dev.puttsmith.dsl.faults.Fault;
import dev.puttsmith.dsl.faults.Words;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Tile;
import dev.puttsmith.model.golf.MappedDeclaration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A glyph that stands for no tile. Each such glyph is reported once, with all its cells. */
final class UnknownTile implements MapRule {
  private static final int MOST_GLYPHS = 20;

  /** While a tile's declaration cannot be read, every map that has its glyph would echo that. */
  @Override
  public void check(MappedDeclaration mapped, Surroundings surroundings, Findings findings) {
    if (!surroundings.mayHide("glyph")) {
      MapRule.super.check(mapped, surroundings, findings);
    }
  }

  @Override
  public void check(WrittenMap map, Findings findings) {
    map.cellsWith(glyph -> !map.tiles().knows(glyph)).stream()
        .collect(
            Collectors.groupingBy(map.tiles()::glyphAt, LinkedHashMap::new, Collectors.toList()))
        .entrySet()
        .stream()
        .limit(MOST_GLYPHS)
        .forEach(entry -> report(map, entry.getKey(), entry.getValue(), findings));
  }

  private static void report(WrittenMap map, int glyph, List<Cell> cells, Findings findings) {
    Optional<Tile> lookalike = lookalike(glyph);
    String others =
        cells.size() == 1
            ? ""
            : " (here and in " + Wording.count(cells.size() - 1, "more cell") + ")";
    String advice =
        lookalike
            .map(tile -> "; " + Words.tile(tile) + " is written '" + tile.glyph() + "'")
            .orElse("");
    Fault fault =
        findings
            .add(
                Code.UNKNOWN_TILE,
                map.span(cells.get(0)),
                Words.quote(Character.toString(glyph)) + " is not a tile" + others + advice)
            .on(cells);
    int usualWidth = map.usualWidth();
    if (cells.stream().allMatch(cell -> map.widthOf(cell.row()) > usualWidth)) {
      Rewrite removal = map.rewrite();
      cells.forEach(cell -> removal.replace(map.span(cell), ""));
      fault.withFix("Remove it", removal);
    }
    Stream<Tile> missing =
        Stream.of(Tile.TEE, Tile.CUP)
            .filter(tile -> cells.size() == 1 && map.cellsOf(tile).isEmpty());
    Stream.of(lookalike.stream(), missing, Stream.of(Tile.GREEN))
        .flatMap(tiles -> tiles)
        .distinct()
        .forEach(tile -> fault.withFix("Change to " + Words.tile(tile), map.paint(cells, tile)));
  }

  private static Optional<Tile> lookalike(int glyph) {
    return switch (glyph) {
      case '0' -> Optional.of(Tile.BUMPER);
      case '·', ',' -> Optional.of(Tile.GREEN);
      default ->
          Tile.of(Character.toUpperCase(glyph)).or(() -> Tile.of(Character.toLowerCase(glyph)));
    };
  }
}
