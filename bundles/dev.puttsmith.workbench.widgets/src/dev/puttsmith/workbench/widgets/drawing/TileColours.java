package dev.puttsmith.workbench.widgets.drawing;

import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.Tile;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.RGB;

/** The colour that each tile is known by. It is the same in both themes. */
public final class TileColours {
  private TileColours() {}

  public static RGB of(Tile tile) {
    return rgb(
        switch (tile) {
          case GREEN -> 0x62bd6b;
          case TEE -> 0xf6f1df;
          case CUP -> 0x23302a;
          case BLOCK, BANK_TOP_LEFT, BANK_TOP_RIGHT, BANK_BOTTOM_RIGHT, BANK_BOTTOM_LEFT ->
              0xb9824a;
          case WATER -> 0x45a5e6;
          case SAND -> 0xeed795;
          case BUMPER -> 0xe5484d;
          case RAMP_UP, RAMP_RIGHT, RAMP_DOWN, RAMP_LEFT -> 0x2f8f56;
          case PURPLE_PORTAL, PURPLE_PARTNER -> 0x9b5de5;
          case CYAN_PORTAL, CYAN_PARTNER -> 0x19c3d6;
          case VOID -> 0x7a8794;
        });
  }

  public static RGB of(OwnTile tile) {
    return tile.colour().isPresent() ? rgb(tile.colour().getAsInt()) : of(tile.like());
  }

  /** A colour that reads on a ground; at a strength of 1 it is black or white. */
  public static Color inkOn(Color ground, double strength) {
    boolean light =
        0.3 * ground.getRed() + 0.59 * ground.getGreen() + 0.11 * ground.getBlue() > 140;
    return mix(ground, colour(light ? 0 : 0xffffff), strength);
  }

  /** A colour from its 0xRRGGBB. */
  public static Color colour(int hex) {
    return new Color(rgb(hex));
  }

  /** The colour that lies this share of the way from one to another. */
  public static Color mix(Color from, Color to, double share) {
    return new Color(
        between(from.getRed(), to.getRed(), share),
        between(from.getGreen(), to.getGreen(), share),
        between(from.getBlue(), to.getBlue(), share));
  }

  private static int between(int from, int to, double share) {
    return (int) Math.round(from + (to - from) * share);
  }

  private static RGB rgb(int hex) {
    return new RGB(hex >> 16, hex >> 8 & 0xff, hex & 0xff);
  }
}
