package dev.puttsmith.model;

import java.math.BigDecimal;
import java.util.stream.Stream;

/** What may follow a number. */
public enum Suffix {
  NONE("", "1"),
  METRE("m", "1"),
  CENTIMETRE("cm", "0.01"),
  MILLIMETRE("mm", "0.001"),
  FOOT("ft", "0.3048"),
  INCH("in", "0.0254"),
  PERCENT("%", "0.01");

  /** What one of it is worth, in metres or as a share. */
  final BigDecimal worth;

  private final String spelling;

  Suffix(String spelling, String worth) {
    this.spelling = spelling;
    this.worth = new BigDecimal(worth);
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
