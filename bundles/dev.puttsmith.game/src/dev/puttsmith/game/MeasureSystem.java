package dev.puttsmith.game;

import java.util.List;

/** What lengths are shown in. They are always reckoned in metres. */
public enum MeasureSystem {
  METRES("m", 1),
  FEET("ft", 0.3048);

  private static final int QUARTERS_A_FOOT = 48;
  private static final List<String> QUARTERS = List.of("", "¼", "½", "¾");

  private final String symbol;
  private final double metres;

  MeasureSystem(String symbol, double metres) {
    this.symbol = symbol;
    this.metres = metres;
  }

  public String symbol() {
    return symbol;
  }

  /** The length of its unit. */
  public double metres() {
    return metres;
  }

  /**
   * The least round length, in metres, that is at least this: 1, 2 or 5 of some power of ten, or 3
   * or 6 inches.
   */
  public double roundStep(double least) {
    for (double power = 1; ; power *= 10) {
      for (double step :
          this == FEET && power == 1
              ? List.of(0.25, 0.5)
              : this == FEET
                  ? List.of(power / 10, power / 5, power / 2)
                  : List.of(power / 100, power / 50, power / 20)) {
        if (step * metres >= least) {
          return step * metres;
        }
      }
    }
  }

  /** With its unit: "1.25 m" to the millimetre, or 4'-1¼" to the quarter of an inch. */
  public String text(double length) {
    if (this == METRES) {
      return figure(length) + " m";
    }
    int quarters = (int) Math.round(Math.abs(length) / metres * QUARTERS_A_FOOT);
    return (length < 0 && quarters > 0 ? "-" : "")
        + quarters / QUARTERS_A_FOOT
        + "'-"
        + quarters % QUARTERS_A_FOOT / 4
        + QUARTERS.get(quarters % 4)
        + '"';
  }

  /** To the thousandth, without zeros at its end. */
  public static String figure(double value) {
    int thousandths = (int) Math.round(1000 * Math.abs(value));
    String decimals = "." + Integer.toString(1000 + thousandths % 1000).substring(1);
    while (decimals.endsWith("0") || decimals.endsWith(".")) {
      decimals = decimals.substring(0, decimals.length() - 1);
    }
    return (value < 0 && thousandths > 0 ? "-" : "") + thousandths / 1000 + decimals;
  }
}
