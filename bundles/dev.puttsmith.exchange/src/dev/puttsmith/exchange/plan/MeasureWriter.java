package dev.puttsmith.exchange.plan;

import dev.puttsmith.game.MeasureSystem;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;

/**
 * Writes measures as a builder reads them: in metres, or in feet and inches. All are given in
 * metres.
 */
record MeasureWriter(MeasureSystem units) {
  private static final double FEET_A_YARD = 3;

  static String figure(double value) {
    return decimals(value, 2);
  }

  /** Without a unit, unless it is in feet and inches. */
  String length(double metres) {
    return inFeet() ? units.text(metres) : figure(metres);
  }

  String lengthWithUnit(double metres) {
    return length(metres) + (inFeet() ? "" : " m");
  }

  /** To the millimetre, or the quarter of an inch. */
  String fine(double metres) {
    return inFeet() ? units.text(metres) : decimals(metres, 3);
  }

  String level(double metres) {
    String size = length(Math.abs(metres));
    return (size.equals(length(0)) ? "±" : metres < 0 ? "−" : "+") + size;
  }

  /** A bare number of {@link #unit}, for a length, an area or a volume by its power. */
  String amount(double value, int power) {
    return figure(
        value / Math.pow(units.metres() * (inFeet() && power == 3 ? FEET_A_YARD : 1), power));
  }

  String unit(int power) {
    return (inFeet() ? List.of("ft", "sq ft", "cu yd") : List.of("m", "m²", "m³")).get(power - 1);
  }

  String note() {
    return inFeet() ? "In feet and inches." : "In metres.";
  }

  private boolean inFeet() {
    return units == MeasureSystem.FEET;
  }

  static String decimals(double value, int count) {
    return BigDecimal.valueOf(value).setScale(count, RoundingMode.HALF_UP).toPlainString();
  }
}
