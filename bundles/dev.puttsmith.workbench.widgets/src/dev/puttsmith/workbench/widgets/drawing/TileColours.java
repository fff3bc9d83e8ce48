package dev.puttsmith.workbench.widgets.drawing;

import dev.puttsmith.drawing.ColourTable;
import dev.puttsmith.drawing.Rgba;
import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.themes.Theme;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.RGB;

/** Colours as SWT needs them. */
public final class TileColours {
  private static final ColourTable TOY = ColourTable.forScreen(Theme.TOY);

  private TileColours() {}

  /** The colour that a tile is known by, in the toy look. */
  public static RGB of(Tile tile) {
    return colour(TOY.of(tile).rgb()).getRGB();
  }

  public static RGB of(OwnTile tile) {
    return colour(TOY.of(tile).rgb()).getRGB();
  }

  /** A colour that reads on a ground; at a strength of 1 it is black or white. */
  public static Color inkOn(Color ground, double strength) {
    return colour(rgba(ground).ink(strength).rgb());
  }

  /** A colour from its 0xRRGGBB. */
  public static Color colour(int hex) {
    return new Color(hex >> 16, hex >> 8 & 0xff, hex & 0xff);
  }

  /** The colour that lies this share of the way from one to another. */
  public static Color mix(Color from, Color to, double share) {
    return colour(rgba(from).towards(rgba(to), share).rgb());
  }

  static Rgba rgba(Color colour) {
    return Rgba.of(colour.getRed(), colour.getGreen(), colour.getBlue());
  }
}
