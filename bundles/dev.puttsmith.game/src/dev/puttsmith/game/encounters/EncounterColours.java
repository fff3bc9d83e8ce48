package dev.puttsmith.game.encounters;

/** The colours of encounters. */
enum EncounterColours {
  WHITE(0xffffff),
  DARK(0x1b2140),
  TURF(0x2f9e5b),
  STRIPE(0x36a964),
  WALL(0xb98552),
  PADDLE(0x5ec8ff),
  GOLD(0xffd23f),
  HEART(0xff5d7a),
  FOE(0x9b5de5),
  DANGER(0xff4040),
  ORANGE(0xff9f43),
  STEEL(0xb8c4d6);

  final int colour;

  EncounterColours(int colour) {
    this.colour = colour;
  }
}
