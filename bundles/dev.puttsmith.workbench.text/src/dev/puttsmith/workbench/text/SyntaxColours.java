package dev.puttsmith.workbench.text;

import dev.puttsmith.dsl.ide.Highlight.Style;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.workbench.widgets.drawing.TileColours;
import java.util.Optional;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.RGB;

/** The colours of text and tiles in one theme. The legend carries a file's own tiles. */
record SyntaxColours(boolean dark, Color paper, TileMap legend) {
  /** Null stands for the plain ink, as it does in a style range. */
  Color of(Style style) {
    return switch (style) {
      case KEYWORD -> pick(0x7b3fc4, 0xc79bf2);
      case NAME -> pick(0x0f5fa8, 0x7dbcf5);
      case NUMBER -> pick(0xb25000, 0xf2b272);
      case STRING -> pick(0x1f7a3a, 0x8fd19e);
      case COMMENT -> pick(0x6b7785, 0x8b97a4);
      case BRACKET, ROW -> null;
    };
  }

  /** The plan's colour fills a tile's place, so that the rows make a picture; the green recedes. */
  Optional<StyleRange> tiles(int glyph, int start, int length) {
    return legend
        .ownTile(glyph)
        .map(own -> range(start, length, TileColours.of(own), 1, 0.9))
        .or(() -> Tile.of(glyph).map(tile -> range(start, length, tile)));
  }

  private StyleRange range(int start, int length, Tile tile) {
    RGB colour = TileColours.of(tile);
    return switch (tile) {
      case VOID -> range(start, length, colour, 0, 0.3);
      case GREEN -> range(start, length, colour, 0.4, 0.55);
      default -> range(start, length, colour, 1, 0.9);
    };
  }

  private StyleRange range(int start, int length, RGB colour, double fill, double contrast) {
    Color ground = TileColours.mix(paper, new Color(colour), fill);
    return new StyleRange(start, length, TileColours.inkOn(ground, contrast), ground);
  }

  private Color pick(int onLight, int onDark) {
    return TileColours.colour(dark ? onDark : onLight);
  }
}
