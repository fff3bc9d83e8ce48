package dev.puttsmith.exchange.tiled;

import dev.puttsmith.game.Corner;
import dev.puttsmith.game.Direction;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.themes.ThemeColour;
import dev.puttsmith.physics.Trig;
import java.util.OptionalInt;

/**
 * The picture of a tile, as the colour at each point from (-0.5, -0.5) to (0.5, 0.5).
 *
 * @param own the colour of an own tile, in place of its ground's
 */
record TiledTileImage(Tile tile, OptionalInt own) {
  private static final int WHITE = 0xffffff;
  private static final int DARK = 0x23302a;

  int colourAt(double x, double y) {
    int green = ground(ThemeColour.GREEN, x, y);
    double radius = Math.hypot(x, y);
    return switch (tile) {
      case GREEN -> green;
      case VOID -> 0x2b2f36;
      case TEE ->
          radius < 0.14
              ? ThemeColour.BALL.defaultColour()
              : Math.max(Math.abs(x), Math.abs(y)) < 0.32 ? WHITE : green;
      case CUP -> radius < 0.28 ? DARK : radius < 0.35 ? WHITE : green;
      case BLOCK -> wood(0.5 - Math.max(Math.abs(x), Math.abs(y)));
      case WATER -> ripples(x, y);
      case SAND -> shaded(ground(ThemeColour.SAND, x, y), isGrain(x, y) ? 0.8 : 1);
      case BUMPER -> disc(radius, 0xe5484d, green);
      case PURPLE_PORTAL, PURPLE_PARTNER -> portal(radius, 0x9b5de5, green);
      case CYAN_PORTAL, CYAN_PARTNER -> portal(radius, 0x19c3d6, green);
      case RAMP_UP, RAMP_RIGHT, RAMP_DOWN, RAMP_LEFT -> ramp(tile.rising().orElseThrow(), x, y);
      case BANK_TOP_LEFT, BANK_TOP_RIGHT, BANK_BOTTOM_RIGHT, BANK_BOTTOM_LEFT ->
          bank(tile.corner().orElseThrow(), x, y, green);
    };
  }

  private int ground(ThemeColour paint, double x, double y) {
    return shaded(own.orElse(paint.defaultColour()), Math.max(x, y) > 0.47 ? 0.92 : 1);
  }

  private int wood(double depth) {
    return shaded(own.orElse(ThemeColour.WOOD.defaultColour()), depth < 0.08 ? 0.75 : 1);
  }

  private int ripples(double x, double y) {
    boolean crest = Math.abs(Math.abs(y - 0.05 * Trig.sinDegrees(720 * x)) - 0.22) < 0.03;
    return crest ? 0xd6f0ff : own.orElse(ThemeColour.WATER.defaultColour());
  }

  private static boolean isGrain(double x, double y) {
    return Math.hypot(Math.abs(x + 0.3 * y) - 0.2, Math.abs(y - 0.3 * x) - 0.2) < 0.05;
  }

  private static int disc(double radius, int colour, int around) {
    return radius < 0.3 ? colour : radius < 0.37 ? WHITE : around;
  }

  /** The partner has a dot, so that the two ends can be told apart. */
  private int portal(double radius, int colour, int around) {
    return Character.isLowerCase(tile.glyph()) && radius < 0.1
        ? WHITE
        : disc(radius, colour, around);
  }

  private static int ramp(Direction rising, double x, double y) {
    double ahead = x * rising.dx() + y * rising.dy();
    double aside = Math.abs(x * rising.dy() - y * rising.dx());
    boolean arrow = aside < 0.3 && Math.abs(ahead + aside - 0.16) < 0.08;
    return arrow ? WHITE : shaded(0x3aa862, 0.85 + 0.3 * ahead);
  }

  private int bank(Corner solid, double x, double y, int green) {
    double depth = (x * solid.dx() + y * solid.dy()) / Math.sqrt(2);
    return depth > 0 ? wood(depth) : green;
  }

  private static int shaded(int colour, double light) {
    return (int) ((colour >> 16) * light) << 16
        | (int) ((colour >> 8 & 255) * light) << 8
        | (int) ((colour & 255) * light);
  }
}
