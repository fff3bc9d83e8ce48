package dev.puttsmith.dsl.ide.server;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.TextLine;
import dev.puttsmith.dsl.ide.EditorAssistant.Highlight;
import dev.puttsmith.dsl.ide.EditorAssistant.Style;
import dev.puttsmith.dsl.syntax.LineIndex;
import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensLegend;

/**
 * Encodes highlights as semantic tokens. A tile has a standard type, so that any theme tells the
 * tiles apart, and a modifier that lets a user give it its true colour.
 */
final class SemanticTokenEncoder {
  private record TokenStyle(String type, String modifier) {}

  private static final TokenStyle OWN = new TokenStyle("function", "own");

  private static final List<String> TYPES =
      Stream.concat(
              Stream.of(Style.values()).map(SemanticTokenEncoder::typeOf),
              Stream.of(Tile.values()).map(tile -> lookOf(tile).type()))
          .distinct()
          .toList();
  private static final List<String> MODIFIERS =
      Stream.concat(
              Stream.of(Tile.values()).map(tile -> lookOf(tile).modifier()),
              Stream.of(OWN.modifier()))
          .distinct()
          .toList();

  private final String text;
  private final TileMap legend;
  private final LspPositions positions;
  private final List<Integer> data = new ArrayList<>();
  private Position last = new Position(0, 0);

  private SemanticTokenEncoder(String text, List<OwnTile> ownTiles) {
    legend = new TileMap(List.of(), ownTiles);
    this.text = text;
    positions = new LspPositions(text);
  }

  static SemanticTokensLegend legend() {
    return new SemanticTokensLegend(TYPES, MODIFIERS);
  }

  static SemanticTokens tokensOf(String text, List<Highlight> highlights, List<OwnTile> ownTiles) {
    SemanticTokenEncoder tokens = new SemanticTokenEncoder(text, ownTiles);
    for (Highlight highlight : highlights) {
      if (highlight.style() == Style.ROW) {
        tokens.addTiles(highlight.span());
      } else {
        tokens.addLines(highlight.span(), typeOf(highlight.style()));
      }
    }
    return new SemanticTokens(tokens.data);
  }

  private void addTiles(Span row) {
    int end;
    for (int start = row.offset(); start < row.end(); start = end) {
      int glyph = text.codePointAt(start);
      end = start;
      while (end < row.end() && text.codePointAt(end) == glyph) {
        end += Character.charCount(glyph);
      }
      Optional<TokenStyle> look =
          legend
              .ownTile(glyph)
              .map(own -> OWN)
              .or(() -> Tile.of(glyph).map(SemanticTokenEncoder::lookOf));
      if (look.isPresent()) {
        add(start, end, look.get().type(), 1 << MODIFIERS.indexOf(look.get().modifier()));
      }
    }
  }

  /** Few editors take a token of several lines. */
  private void addLines(Span span, String type) {
    for (int start = span.offset(); start < span.end(); start = TextLine.at(text, start).next()) {
      int end = Math.min(span.end(), LineIndex.end(text, start));
      if (end > start) {
        add(start, end, type, 0);
      }
    }
  }

  private void add(int start, int end, String type, int modifiers) {
    Position position = positions.positionOf(start);
    int lines = position.getLine() - last.getLine();
    int columns = position.getCharacter() - (lines == 0 ? last.getCharacter() : 0);
    data.addAll(List.of(lines, columns, end - start, TYPES.indexOf(type), modifiers));
    last = position;
  }

  private static String typeOf(Style style) {
    return switch (style) {
      case KEYWORD -> "keyword";
      case NAME -> "type";
      case NUMBER -> "number";
      case STRING, ROW -> "string";
      case COMMENT -> "comment";
      case BRACKET -> "operator";
    };
  }

  private static TokenStyle lookOf(Tile tile) {
    return switch (tile) {
      case GREEN -> new TokenStyle("comment", "green");
      case TEE -> new TokenStyle("keyword", "tee");
      case CUP -> new TokenStyle("keyword", "cup");
      case BLOCK, BANK_TOP_LEFT, BANK_TOP_RIGHT, BANK_BOTTOM_RIGHT, BANK_BOTTOM_LEFT ->
          new TokenStyle("operator", "block");
      case WATER -> new TokenStyle("variable", "water");
      case SAND -> new TokenStyle("string", "sand");
      case BUMPER -> new TokenStyle("number", "bumper");
      case RAMP_UP, RAMP_RIGHT, RAMP_DOWN, RAMP_LEFT -> new TokenStyle("function", "ramp");
      case PURPLE_PORTAL, PURPLE_PARTNER, CYAN_PORTAL, CYAN_PARTNER ->
          new TokenStyle("type", "portal");
      case VOID -> new TokenStyle("comment", "void");
    };
  }
}
