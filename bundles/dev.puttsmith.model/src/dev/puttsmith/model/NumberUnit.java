package dev.puttsmith.model;

import java.math.BigDecimal;
import java.math.MathContext;

/** The data types of the model's numbers, which decide the suffixes that they take. */
public enum NumberUnit {
  LENGTH,
  SPEED,
  ACCELERATION,
  DEGREES,
  SECONDS,
  RATIO,
  COUNT,
  NUMBER;

  public boolean takes(Suffix suffix) {
    return switch (suffix) {
      case NONE -> true;
      case METRE, CENTIMETRE, MILLIMETRE, FOOT, INCH -> this == LENGTH;
      case PERCENT -> this == RATIO;
    };
  }

  /**
   * The bare number that means the same. A suffix that does not fit is ignored.
   *
   * @param metresPerUnit what a bare length of 1 stands for
   */
  public double read(Quantity quantity, double metresPerUnit) {
    Suffix suffix = quantity.suffix();
    if (suffix == Suffix.NONE || !takes(suffix)) {
      return quantity.number();
    }
    // Decimal arithmetic makes 2.1 cm the very same as 0.021 m.
    double whole = BigDecimal.valueOf(quantity.number()).multiply(suffix.worth).doubleValue();
    return this == LENGTH ? whole / metresPerUnit : whole;
  }

  /** The reverse of {@link #read}, but for rounding. */
  public double write(double value, Suffix suffix, double metresPerUnit) {
    if (suffix == Suffix.NONE || !takes(suffix)) {
      return value;
    }
    double whole = this == LENGTH ? value * metresPerUnit : value;
    return BigDecimal.valueOf(whole).divide(suffix.worth, MathContext.DECIMAL64).doubleValue();
  }
}
