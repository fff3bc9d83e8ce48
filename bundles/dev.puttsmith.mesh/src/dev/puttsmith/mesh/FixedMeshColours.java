package dev.puttsmith.mesh;

import dev.puttsmith.game.Device;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.PortalPair;
import java.util.List;

/** The colours that no theme changes. */
public final class FixedMeshColours {
  public static final Colour CREAM = Colour.of(0xfff4dc);
  public static final Colour RED = Colour.of(0xf0413f);
  public static final Colour ORANGE = Colour.of(0xff9020);
  public static final Colour GOLD = Colour.of(0xffcb30);
  public static final Colour GREEN = Colour.of(0x4fc45f);

  static final Colour STONE = Colour.of(0xd3cfd6);
  static final Colour LIMESTONE = Colour.of(0xd2c6aa);
  static final Colour ROCK = Colour.of(0x96948a);
  static final Colour BLUE = Colour.of(0x3b8fe0);
  static final Colour PURPLE = Colour.of(0xb45cff);
  static final Colour CYAN = Colour.of(0x22e0f5);
  static final Colour NAVY = Colour.of(0x27508f);
  static final Colour PINK = Colour.of(0xff8ad0);
  static final Colour PLUM = Colour.of(0xb0349a);
  static final Colour SHADE = Colour.of(0x0c2a2a);

  static final List<Colour> CONFETTI = List.of(RED, GOLD, BLUE, PURPLE, ORANGE, CREAM, CYAN);

  private static final int[] PORTAL_PAIRS = {
    0xff4fa8, 0xff8a1e, 0x4d74ff, 0xffe12e, 0x12b8a6, 0xff3b3b, 0xc9d2e3, 0x9a6632
  };

  private FixedMeshColours() {}

  /** A named pair's colour, by how many come before it on its hole. None is a portal tile's. */
  public static Colour glowOf(PortalPair pair, Hole hole) {
    int number = 0;
    for (Device device : hole.devices()) {
      if (device instanceof PortalPair other) {
        if (other.name().equals(pair.name())) {
          break;
        }
        number++;
      }
    }
    Colour colour = Colour.of(PORTAL_PAIRS[number % PORTAL_PAIRS.length]);
    return colour.times(1 - 0.25 * (number / PORTAL_PAIRS.length % 3));
  }
}
