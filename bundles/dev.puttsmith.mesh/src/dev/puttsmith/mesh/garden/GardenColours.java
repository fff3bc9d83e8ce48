package dev.puttsmith.mesh.garden;

import dev.puttsmith.mesh.Colour;

/** The colours that several things in a garden share. */
final class GardenColours {
  static final Colour EARTH = Colour.of(0x5b4431);
  static final Colour ROCK = Colour.of(0x9a978d);
  static final Colour SANDSTONE = Colour.of(0xc2ab82);
  static final Colour GRAVEL = Colour.of(0xd2c19c);
  static final Colour MOSS = Colour.of(0x6b9338);
  static final Colour LEAF = Colour.of(0x4a8a3a);
  static final Colour DARK_LEAF = Colour.of(0x33683a);
  static final Colour PALE_LEAF = Colour.of(0x8cb84a);
  static final Colour GREY_LEAF = Colour.of(0x86a384);
  static final Colour COPPER = Colour.of(0x8a3f3a);
  static final Colour OAK = Colour.of(0x9a7248);
  static final Colour IRON = Colour.of(0x26332e);
  static final Colour WATER = Colour.of(0x3f8794);
  static final Colour FOAM = Colour.of(0xe4f4f6);
  static final Colour WHITE = Colour.of(0xf6f2e6);
  static final Colour PINK = Colour.of(0xf08fb4);
  static final Colour CRIMSON = Colour.of(0xd22f48);
  static final Colour YELLOW = Colour.of(0xf5cf45);
  static final Colour ORANGE = Colour.of(0xf0863a);
  static final Colour VIOLET = Colour.of(0x8e6fd0);
  static final Colour BLUE = Colour.of(0x5f7fdc);

  private GardenColours() {}
}
