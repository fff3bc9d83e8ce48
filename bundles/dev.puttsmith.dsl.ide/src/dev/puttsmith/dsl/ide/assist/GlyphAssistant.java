package dev.puttsmith.dsl.ide.assist;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.compile.ThemeTranslator;
import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.ide.EditorAssistant.Completion;
import dev.puttsmith.dsl.ide.EditorAssistant.Completion.Kind;
import dev.puttsmith.dsl.ide.EditorAssistant.Hover;
import dev.puttsmith.dsl.ide.EditorAssistant.Link;
import dev.puttsmith.dsl.ide.Highlight.Style;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.golf.MTile;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Explains and offers the glyphs of maps, the file's own tiles among them. */
final class GlyphAssistant {
  private GlyphAssistant() {}

  static List<Completion> completions(GolfResource file, int offset) {
    TileMap legend = legendOf(file);
    return IntStream.concat(
            Stream.of(Tile.values()).mapToInt(Tile::glyph),
            legend.ownTiles().stream().mapToInt(OwnTile::glyph))
        .distinct()
        .mapToObj(
            glyph ->
                new Completion(
                    Kind.TILE,
                    Character.toString(glyph) + "  " + labelOf(legend, glyph),
                    meaningOf(legend, glyph),
                    new Span(offset, 0),
                    Character.toString(glyph),
                    List.of()))
        .toList();
  }

  static Optional<Hover> hover(
      GolfResource file, List<EditorToken> words, EditorToken row, int offset) {
    long above =
        words.stream()
            .takeWhile(word -> word != row)
            .filter(word -> word.block().equals(row.block()) && word.style() == row.style())
            .count();
    String cell =
        "(" + row.text().codePointCount(0, offset - row.span().offset()) + ", " + above + ")";
    TileMap legend = legendOf(file);
    int glyph = file.text().codePointAt(offset);
    return legend.knows(glyph)
        ? Optional.of(
            new Hover(
                new Span(offset, Character.charCount(glyph)),
                labelOf(legend, glyph) + " at " + cell,
                meaningOf(legend, glyph)))
        : Optional.empty();
  }

  /** From a glyph in a map to the declaration of its tile. */
  static Optional<Link> definition(GolfResource file, int offset) {
    if (EditorTokenScanner.tokenAt(EditorTokenScanner.tokensOf(file.text()), offset)
        .filter(word -> word.style() == Style.ROW)
        .isEmpty()) {
      return Optional.empty();
    }
    String glyph = Character.toString(file.text().codePointAt(offset));
    return file.inScope(MTile.class)
        .filter(tile -> ModelQueries.text(tile.getGlyph()).equals(glyph))
        .findFirst()
        .flatMap(tile -> new NameOccurrence(new Span(offset, glyph.length()), tile).link());
  }

  private static TileMap legendOf(GolfResource file) {
    return new TileMap(List.of(), ThemeTranslator.tilesInScope(file.root()));
  }

  private static String labelOf(TileMap legend, int glyph) {
    return legend
        .ownTile(glyph)
        .map(OwnTile::title)
        .orElseGet(() -> Tile.of(glyph).orElseThrow().label());
  }

  private static String meaningOf(TileMap legend, int glyph) {
    return legend
        .ownTile(glyph)
        .map(
            own ->
                "Like "
                    + MessagePhrases.tile(own.like())
                    + DeclarationSummary.of(own.dials())
                    + ".")
        .orElseGet(() -> Tile.of(glyph).orElseThrow().description() + ".");
  }
}
