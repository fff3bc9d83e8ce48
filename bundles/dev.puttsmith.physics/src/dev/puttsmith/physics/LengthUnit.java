package dev.puttsmith.physics;

/** What a profile measures lengths in. */
public enum LengthUnit {
  TILE("tile"),
  METRE("m");

  private final String symbol;

  LengthUnit(String symbol) {
    this.symbol = symbol;
  }

  public String symbol() {
    return symbol;
  }
}
