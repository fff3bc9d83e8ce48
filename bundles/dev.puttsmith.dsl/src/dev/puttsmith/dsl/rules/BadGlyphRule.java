package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.compile.ThemeTranslator;
import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.LineIndex;
import dev.puttsmith.dsl.syntax.LiteralSyntax;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MTile;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A glyph that a map could not hold, or that another tile has. */
final class BadGlyphRule implements ValidationRule<MTile> {
  /** These end a row, start a comment, or are taken for three dots. */
  private static final String RESERVED = "{}/…";

  private static final Set<Tile> ESSENTIAL = EnumSet.of(Tile.GREEN, Tile.TEE, Tile.CUP, Tile.VOID);

  @Override
  public void check(MTile tile, ValidationContext validationContext, FaultCollector findings) {
    if (tile.getGlyph() != null) {
      check(tile, tile.getGlyph(), findings);
    }
  }

  /** One that no tile in sight has; a letter of the tile's name if one is free. */
  static Optional<String> freeFor(MTile tile) {
    TileMap known =
        new TileMap(
            List.of(),
            ThemeTranslator.tilesInScope(tile).stream()
                .filter(other -> !other.name().equals(tile.getName()))
                .toList());
    return Optional.of(LiteralSyntax.quoted(Character.toString(known.freeGlyph(tile.getName()))));
  }

  private static void check(MTile tile, String text, FaultCollector findings) {
    String shown = MessagePhrases.quote(text);
    Span span = NodeSpans.span(tile, MGolfPackage.Literals.TILE__GLYPH);
    Optional<SourceFault> fault;
    if (text.codePointCount(0, text.length()) != 1) {
      fault =
          Optional.of(
              new SourceFault(
                  ProblemCode.BAD_GLYPH, span, "A glyph is one character, not " + shown));
    } else if (!canStandInARow(text.codePointAt(0))) {
      fault =
          Optional.of(
              new SourceFault(
                  ProblemCode.BAD_GLYPH,
                  span,
                  shown + " cannot stand in a row of a map; choose another glyph"));
    } else {
      fault =
          rivalOf(tile, text)
              .map(
                  rival ->
                      new SourceFault(
                          ProblemCode.GLYPH_CLASH,
                          span,
                          "%s is already the glyph of %s"
                              .formatted(shown, MessagePhrases.quote(rival.getName()))))
              .or(() -> Tile.of(text.codePointAt(0)).map(builtIn -> hiding(builtIn, span)));
    }
    fault.map(findings::add).ifPresent(found -> freeFor(tile).ifPresent(found::withRespelling));
  }

  private static boolean canStandInARow(int glyph) {
    return MessagePhrases.isVisible(glyph)
        && !LineIndex.isBlank(glyph)
        && RESERVED.indexOf(glyph) < 0;
  }

  /** One that comes earlier in its file, or is in a file that it uses. */
  private static Optional<MTile> rivalOf(MTile tile, String glyph) {
    GolfResource file = GolfResource.of(tile);
    return file.inScope(MTile.class)
        .filter(
            other ->
                ModelQueries.text(other.getGlyph()).equals(glyph)
                    && !other.getName().equals(tile.getName()))
        .filter(
            other ->
                GolfResource.of(other) == file
                    ? NodeSpans.span(other).offset() < NodeSpans.span(tile).offset()
                    : !DuplicateNameRule.reportsItself(GolfResource.of(other), file))
        .findFirst();
  }

  private static SourceFault hiding(Tile builtIn, Span span) {
    String start =
        "'%s' is the glyph of the built-in %s"
            .formatted(builtIn.glyph(), MessagePhrases.tile(builtIn));
    return ESSENTIAL.contains(builtIn)
        ? new SourceFault(ProblemCode.GLYPH_CLASH, span, start + ", which every map needs")
        : new SourceFault(
            ProblemCode.HIDDEN_TILE,
            span,
            start + ", which maps that see this tile can no longer use");
  }
}
