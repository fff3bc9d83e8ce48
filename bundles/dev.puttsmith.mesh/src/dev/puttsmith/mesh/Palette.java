package dev.puttsmith.mesh;

import java.util.List;

/** The colours of the toy look. */
public final class Palette {
  public static final Colour SKY = Colour.of(0x6fbdf5);
  public static final Colour CREAM = Colour.of(0xfff4dc);
  public static final Colour RED = Colour.of(0xf0413f);
  public static final Colour ORANGE = Colour.of(0xff9020);
  public static final Colour GOLD = Colour.of(0xffcb30);
  public static final Colour GREEN = Colour.of(0x4fc45f);

  static final Colour PALE_GREEN = Colour.of(0x62d16c);
  static final Colour MAT = Colour.of(0x238a4c);
  static final Colour LAWN = Colour.of(0x9fd468);
  static final Colour LEAVES = Colour.of(0x3fae62);
  static final Colour EARTH = Colour.of(0xa9744a);
  static final Colour STONE = Colour.of(0xd3cfd6);
  static final Colour WOOD = Colour.of(0xeab273);
  static final Colour DARK_WOOD = Colour.of(0xc9854c);
  static final Colour SAND = Colour.of(0xf7dfa0);
  static final Colour WATER = Colour.of(0x35a9ee);
  static final Colour BLUE = Colour.of(0x3b8fe0);
  static final Colour PURPLE = Colour.of(0xb45cff);
  static final Colour CYAN = Colour.of(0x22e0f5);
  static final Colour SHADE = Colour.of(0x0c2a2a);

  static final List<Colour> CONFETTI = List.of(RED, GOLD, BLUE, PURPLE, ORANGE, CREAM, CYAN);

  private Palette() {}
}
