package dev.puttsmith.physics;

/** What a profile measures lengths in. */
public enum Unit {
  TILE("tile"),
  METRE("m");

  private final String symbol;

  Unit(String symbol) {
    this.symbol = symbol;
  }

  public String symbol() {
    return symbol;
  }
}
