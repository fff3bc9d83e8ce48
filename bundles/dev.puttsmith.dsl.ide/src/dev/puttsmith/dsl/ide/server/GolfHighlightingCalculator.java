package dev.puttsmith.dsl.ide.server;

import com.google.inject.Inject;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.ide.Highlight;
import dev.puttsmith.dsl.ide.Highlight.Style;
import dev.puttsmith.dsl.ide.LineLexer;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.xtext.ide.editor.syntaxcoloring.IHighlightedPositionAcceptor;
import org.eclipse.xtext.ide.editor.syntaxcoloring.ISemanticHighlightingCalculator;
import org.eclipse.xtext.ide.server.semantictokens.SemanticTokensService;
import org.eclipse.xtext.resource.XtextResource;
import org.eclipse.xtext.util.CancelIndicator;

/**
 * Names highlights as semantic tokens. A tile has a standard type, so that any theme tells the
 * tiles apart, and a modifier that lets a user give it its true colour.
 */
final class GolfHighlightingCalculator implements ISemanticHighlightingCalculator {
  private record TileToken(String type, String modifier) {}

  /** Xtext's encoder, with the modifiers of tiles in its legend. */
  static final class TileTokensService extends SemanticTokensService {
    @Override
    protected void addTokenModifiers() {
      Stream.concat(
              Stream.of(Tile.values()).map(GolfHighlightingCalculator::tokenOf), Stream.of(OWN))
          .map(TileToken::modifier)
          .distinct()
          .forEach(getTokenModifiers()::add);
    }
  }

  private static final TileToken OWN = new TileToken("function", "own");

  @Inject private LspProjectManager projects;

  @Override
  public void provideHighlightingFor(
      XtextResource resource, IHighlightedPositionAcceptor acceptor, CancelIndicator cancel) {
    Snapshot snapshot = projects.snapshot(resource);
    highlight(snapshot.text(), new TileMap(List.of(), snapshot.tiles()), acceptor);
  }

  static void highlight(String text, TileMap legend, IHighlightedPositionAcceptor acceptor) {
    for (Highlight highlight : new LineLexer().highlightsOf(text)) {
      Span span = highlight.span();
      if (highlight.style() != Style.ROW) {
        acceptor.addPosition(span.offset(), span.length(), typeOf(highlight.style()));
        continue;
      }
      for (Span run : LineLexer.runsIn(text, span)) {
        int glyph = text.codePointAt(run.offset());
        legend
            .ownTile(glyph)
            .map(own -> OWN)
            .or(() -> Tile.of(glyph).map(GolfHighlightingCalculator::tokenOf))
            .ifPresent(
                tile ->
                    acceptor.addPosition(run.offset(), run.length(), tile.type(), tile.modifier()));
      }
    }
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

  private static TileToken tokenOf(Tile tile) {
    return switch (tile) {
      case GREEN -> new TileToken("comment", "green");
      case TEE -> new TileToken("keyword", "tee");
      case CUP -> new TileToken("keyword", "cup");
      case BLOCK, BANK_TOP_LEFT, BANK_TOP_RIGHT, BANK_BOTTOM_RIGHT, BANK_BOTTOM_LEFT ->
          new TileToken("operator", "block");
      case WATER -> new TileToken("variable", "water");
      case SAND -> new TileToken("string", "sand");
      case BUMPER -> new TileToken("number", "bumper");
      case RAMP_UP, RAMP_RIGHT, RAMP_DOWN, RAMP_LEFT -> new TileToken("function", "ramp");
      case PURPLE_PORTAL, PURPLE_PARTNER, CYAN_PORTAL, CYAN_PARTNER ->
          new TileToken("type", "portal");
      case VOID -> new TileToken("comment", "void");
    };
  }
}
