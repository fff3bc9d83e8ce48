package dev.puttsmith.game.themes;

/** The colours that a theme can set. */
public enum ThemeColour {
  SKY("sky", 0x6fbdf5, "The top of the sky"),
  HORIZON("horizon", 0xffdfc2, "The bottom of the sky, and the fog"),
  LAWN("lawn", 0x9fd468, "The ground around the course"),
  GREEN("green", 0x4fc45f, "The putting surface"),
  WOOD("wood", 0xeab273, "Rails, blocks and banks"),
  SAND("sand", 0xf7dfa0, "Sand"),
  WATER("water", 0x35a9ee, "Water"),
  BALL("ball", 0xf0413f, "The ball"),
  FLAG("flag", 0xf0413f, "The flag in the cup"),
  CARD("card", 0xfff4dc, "The game's cards and menus"),
  ACCENT("accent", 0xff9020, "The game's title and highlights");

  private final String keyword;
  private final int standard;
  private final String description;

  ThemeColour(String keyword, int standard, String description) {
    this.keyword = keyword;
    this.standard = standard;
    this.description = description;
  }

  public String keyword() {
    return keyword;
  }

  /** Its colour in the toy look, as {@code 0xRRGGBB}. */
  public int defaultColour() {
    return standard;
  }

  public String description() {
    return description;
  }
}
