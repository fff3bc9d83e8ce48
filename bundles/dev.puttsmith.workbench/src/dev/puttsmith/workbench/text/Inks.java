package dev.puttsmith.workbench.text;

import dev.puttsmith.dsl.Assistant.Style;
import dev.puttsmith.game.Tile;
import dev.puttsmith.workbench.drawing.TileColours;
import org.eclipse.swt.graphics.Color;

/** The colours of text and tiles in one theme. */
record Inks(boolean dark, Color paper) {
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
  Color ground(Tile tile) {
    double strength = tile == Tile.VOID ? 0 : tile == Tile.GREEN ? 0.4 : 1;
    return TileColours.mix(paper, new Color(TileColours.of(tile)), strength);
  }

  Color glyph(Tile tile) {
    Color ground = ground(tile);
    boolean light =
        0.3 * ground.getRed() + 0.59 * ground.getGreen() + 0.11 * ground.getBlue() > 140;
    double strength = tile == Tile.VOID ? 0.3 : tile == Tile.GREEN ? 0.55 : 0.9;
    return TileColours.mix(ground, TileColours.colour(light ? 0 : 0xffffff), strength);
  }

  private Color pick(int onLight, int onDark) {
    return TileColours.colour(dark ? onDark : onLight);
  }
}
