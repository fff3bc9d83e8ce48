package dev.puttsmith.model;

import java.util.stream.Stream;

/** What may follow a number. */
public enum Suffix {
  NONE("", 0),
  METRE("m", 0),
  CENTIMETRE("cm", 2),
  MILLIMETRE("mm", 3),
  PERCENT("%", 2);

  /** How far it moves the decimal point. */
  final int decimals;

  private final String spelling;

  Suffix(String spelling, int decimals) {
    this.spelling = spelling;
    this.decimals = decimals;
  }

  /** In any case; empty text is {@link #NONE}. */
  public static Suffix of(String spelling) {
    return Stream.of(values())
        .filter(suffix -> suffix.spelling.equalsIgnoreCase(spelling))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException(spelling + " is no suffix"));
  }

  @Override
  public String toString() {
    return spelling;
  }
}
