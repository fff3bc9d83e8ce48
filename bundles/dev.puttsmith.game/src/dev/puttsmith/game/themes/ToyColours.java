package dev.puttsmith.game.themes;

import dev.puttsmith.game.Device;
import dev.puttsmith.game.Door;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.PortalPair;
import dev.puttsmith.game.Switch;

/** The colours that no theme changes and that models and plans share, as {@code 0xRRGGBB}. */
public final class ToyColours {
  public static final int CREAM = 0xfff4dc;
  public static final int RED = 0xf0413f;
  public static final int ORANGE = 0xff9020;
  public static final int GOLD = 0xffcb30;
  public static final int BLUE = 0x3b8fe0;
  public static final int PURPLE = 0xb45cff;
  public static final int CYAN = 0x22e0f5;

  private static final int[] PORTAL_PAIRS = {
    0xff4fa8, 0xff8a1e, 0x4d74ff, 0xffe12e, 0x12b8a6, 0xff3b3b, 0xc9d2e3, 0x9a6632
  };

  private ToyColours() {}

  /** A named pair's colour, by how many come before it on its hole. None is a portal tile's. */
  public static int glowOf(PortalPair pair, Hole hole) {
    int number = 0;
    for (Device device : hole.devices()) {
      if (device instanceof PortalPair other) {
        if (other.name().equals(pair.name())) {
          break;
        }
        number++;
      }
    }
    int full = PORTAL_PAIRS[number % PORTAL_PAIRS.length];
    int quarters = 4 - number / PORTAL_PAIRS.length % 3;
    int glow = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      glow |= (full >> shift & 0xff) * quarters / 4 << shift;
    }
    return glow;
  }

  /**
   * A door's colour, which the switches that work it share. One that there is not has the first.
   */
  public static int ofDoor(String name, Hole hole) {
    int[] colours = {0xff8a1f, 0x3d8bff, 0xe84fd0, 0xffd23c, 0x22d3c5, 0xff4d4d};
    return colours[
        Math.max(0, hole.all(Door.class).stream().map(Door::name).toList().indexOf(name))
            % colours.length];
  }

  public static int of(Switch wired, Hole hole) {
    return wired.doors().isEmpty() ? 0x9aa3ad : ofDoor(wired.doors().get(0), hole);
  }
}
