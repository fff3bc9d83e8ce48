package dev.puttsmith.dsl.compile;

import dev.puttsmith.model.golf.Suffix;
import java.math.BigDecimal;

/** What kind of number a field holds, which decides the suffixes that it takes. */
public enum NumberKind {
  PLAIN,
  COUNT,
  /** May be written in m, cm or mm. */
  LENGTH,
  /** May be written as a percentage. */
  SHARE;

  public boolean takes(Suffix suffix) {
    return switch (suffix) {
      case NONE -> true;
      case METRE, CENTIMETRE, MILLIMETRE -> this == LENGTH;
      case PERCENT -> this == SHARE;
    };
  }

  /**
   * The bare number that means the same. A suffix that does not fit is ignored.
   *
   * @param metresPerUnit what a bare length of 1 stands for
   */
  public double read(double number, Suffix suffix, double metresPerUnit) {
    if (suffix == Suffix.NONE || !takes(suffix)) {
      return number;
    }
    // Moving the decimal point, unlike dividing, makes 2.1 cm the very same as 0.021 m.
    double whole = BigDecimal.valueOf(number).movePointLeft(decimalsOf(suffix)).doubleValue();
    return this == LENGTH ? whole / metresPerUnit : whole;
  }

  /** The reverse of {@link #read}, but for rounding. */
  public double write(double value, Suffix suffix, double metresPerUnit) {
    if (suffix == Suffix.NONE || !takes(suffix)) {
      return value;
    }
    double whole = this == LENGTH ? value * metresPerUnit : value;
    return BigDecimal.valueOf(whole).movePointRight(decimalsOf(suffix)).doubleValue();
  }

  private static int decimalsOf(Suffix suffix) {
    return switch (suffix) {
      case NONE, METRE -> 0;
      case CENTIMETRE, PERCENT -> 2;
      case MILLIMETRE -> 3;
    };
  }
}
