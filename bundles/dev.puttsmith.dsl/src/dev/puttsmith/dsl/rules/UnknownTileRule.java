package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.NumberWording;
import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Tile;
import dev.puttsmith.model.golf.MMappedDeclaration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A glyph that stands for no tile. Each such glyph is reported once, with all its cells. */
final class UnknownTileRule implements MapRule {
  private static final int MOST_GLYPHS = 20;

  /** While a tile's declaration cannot be read, every map that has its glyph would echo that. */
  @Override
  public void check(
      MMappedDeclaration mapped, ValidationContext validationContext, FaultCollector findings) {
    if (!validationContext.mayHide("glyph")) {
      MapRule.super.check(mapped, validationContext, findings);
    }
  }

  @Override
  public void check(DeclaredMap map, FaultCollector findings) {
    map.cellsWith(glyph -> !map.tiles().knows(glyph)).stream()
        .collect(
            Collectors.groupingBy(map.tiles()::glyphAt, LinkedHashMap::new, Collectors.toList()))
        .entrySet()
        .stream()
        .limit(MOST_GLYPHS)
        .forEach(entry -> report(map, entry.getKey(), entry.getValue(), findings));
  }

  private static void report(
      DeclaredMap map, int glyph, List<Cell> cells, FaultCollector findings) {
    Optional<Tile> lookalike = lookalike(glyph);
    String others =
        cells.size() == 1
            ? ""
            : " (here and in " + NumberWording.count(cells.size() - 1, "more cell") + ")";
    String advice =
        lookalike
            .map(tile -> "; " + MessagePhrases.tile(tile) + " is written '" + tile.glyph() + "'")
            .orElse("");
    SourceFault fault =
        findings
            .add(
                ProblemCode.UNKNOWN_TILE,
                map.span(cells.get(0)),
                MessagePhrases.quote(Character.toString(glyph))
                    + " is not a tile"
                    + others
                    + advice)
            .on(cells);
    int usualWidth = map.usualWidth();
    if (cells.stream().allMatch(cell -> map.widthOf(cell.row()) > usualWidth)) {
      TextRewrite removal = map.rewrite();
      cells.forEach(cell -> removal.replace(map.span(cell), ""));
      fault.withFix("Remove it", removal);
    }
    Stream<Tile> missing =
        Stream.of(Tile.TEE, Tile.CUP)
            .filter(tile -> cells.size() == 1 && map.cellsOf(tile).isEmpty());
    Stream.of(lookalike.stream(), missing, Stream.of(Tile.GREEN))
        .flatMap(tiles -> tiles)
        .distinct()
        .forEach(
            tile ->
                fault.withFix("Change to " + MessagePhrases.tile(tile), map.paint(cells, tile)));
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
