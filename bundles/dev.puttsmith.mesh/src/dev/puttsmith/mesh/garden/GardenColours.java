package dev.puttsmith.mesh.garden;

import dev.puttsmith.mesh.Colour;

/** The colours that several things in a garden share. */
final class GardenColours {
  static final Colour EARTH = Colour.of(0x46352a);
  static final Colour ROCK = Colour.of(0x9a978d);
  static final Colour SANDSTONE = Colour.of(0xc2ab82);
  static final Colour GRAVEL = Colour.of(0xc4b392);
  static final Colour MOSS = Colour.of(0x5d7d33);
  static final Colour LEAF = Colour.of(0x4a7434);
  static final Colour DARK_LEAF = Colour.of(0x2f552e);
  static final Colour PALE_LEAF = Colour.of(0x7fa040);
  static final Colour GREY_LEAF = Colour.of(0x80957a);
  static final Colour COPPER = Colour.of(0x6e3a35);
  static final Colour OAK = Colour.of(0x8c7150);
  static final Colour IRON = Colour.of(0x26332e);
  static final Colour WATER = Colour.of(0x35605c);
  static final Colour FOAM = Colour.of(0xe4f4f6);
  static final Colour WHITE = Colour.of(0xf6f2e6);
  static final Colour PINK = Colour.of(0xe694b2);
  static final Colour CRIMSON = Colour.of(0xb52a44);
  static final Colour YELLOW = Colour.of(0xe8c64e);
  static final Colour ORANGE = Colour.of(0xdd8544);
  static final Colour VIOLET = Colour.of(0x8068bd);
  static final Colour BLUE = Colour.of(0x6578c9);

  private GardenColours() {}
}
