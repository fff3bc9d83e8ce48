package dev.puttsmith.mesh;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.PortalPair;
import dev.puttsmith.game.themes.ToyColours;
import java.util.List;

/** The colours that no theme changes. */
public final class FixedMeshColours {
  public static final Colour CREAM = Colour.of(ToyColours.CREAM);
  public static final Colour RED = Colour.of(ToyColours.RED);
  public static final Colour ORANGE = Colour.of(ToyColours.ORANGE);
  public static final Colour GOLD = Colour.of(ToyColours.GOLD);
  public static final Colour GREEN = Colour.of(0x4fc45f);

  static final Colour STONE = Colour.of(0xd3cfd6);
  static final Colour LIMESTONE = Colour.of(0xd2c6aa);
  static final Colour ROCK = Colour.of(0x96948a);
  static final Colour BLUE = Colour.of(ToyColours.BLUE);
  static final Colour PURPLE = Colour.of(ToyColours.PURPLE);
  static final Colour CYAN = Colour.of(ToyColours.CYAN);
  static final Colour NAVY = Colour.of(0x27508f);
  static final Colour PINK = Colour.of(0xff8ad0);
  static final Colour PLUM = Colour.of(0xb0349a);
  static final Colour SHADE = Colour.of(0x0c2a2a);

  static final List<Colour> CONFETTI = List.of(RED, GOLD, BLUE, PURPLE, ORANGE, CREAM, CYAN);

  private FixedMeshColours() {}

  public static Colour glowOf(PortalPair pair, Hole hole) {
    return Colour.of(ToyColours.glowOf(pair, hole));
  }
}
