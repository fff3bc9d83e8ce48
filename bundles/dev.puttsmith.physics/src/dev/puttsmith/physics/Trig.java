package dev.puttsmith.physics;

import java.util.Arrays;

/**
 * Sine, cosine and bearing from arithmetic alone: those of {@link Math} differ between runtimes.
 */
public final class Trig {
  private static final double RADIANS = Math.PI / 180;

  private static final int STEPS = 1024;
  private static final double[] SINES = new double[STEPS];

  static {
    Arrays.setAll(SINES, step -> sinQuarters(4.0 * step / STEPS));
  }

  private Trig() {}

  public static double sin(double radians) {
    return sinQuarters(radians * (2 / Math.PI));
  }

  public static double cos(double radians) {
    return sinQuarters(radians * (2 / Math.PI) + 1);
  }

  /** Exact at multiples of 90°, so that a straight shot stays straight. */
  public static double sinDegrees(double degrees) {
    return sinFromTable(degrees, 0);
  }

  public static double cosDegrees(double degrees) {
    return sinFromTable(degrees, STEPS / 4);
  }

  /** The angle of a vector, from 0 up to 360 degrees clockwise from straight up the map. */
  public static double bearing(double dx, double dy) {
    double across = Math.abs(dx);
    double along = Math.abs(dy);
    if (across == 0 && along == 0) {
      return 0;
    }
    double acute = across <= along ? atanDegrees(across / along) : 90 - atanDegrees(along / across);
    double fromUp = dy > 0 ? 180 - acute : acute;
    return dx < 0 ? (360 - fromUp) % 360 : fromUp;
  }

  /** The degrees, from -180 to 180, by which one aim is to the right of another. */
  public static double turnBetween(double from, double to) {
    return to - from - 360 * Math.rint((to - from) / 360);
  }

  /**
   * Every shot starts with this. It turns the nearest step of the table by the little that is left.
   */
  private static double sinFromTable(double degrees, int stepsOn) {
    double steps = Math.rint(degrees * (STEPS / 360.0));
    double left = (degrees - steps * (360.0 / STEPS)) * RADIANS;
    double squared = left * left;
    int step = (int) (long) steps + stepsOn;
    double sine = SINES[step & (STEPS - 1)];
    double cosine = SINES[(step + STEPS / 4) & (STEPS - 1)];
    return sine
        + cosine * left
        - squared * (sine * (0.5 - squared * (1.0 / 24)) + cosine * left * (1.0 / 6));
  }

  /** The sine of so many right angles. It has no branch: the solver's angles are unpredictable. */
  private static double sinQuarters(double quarters) {
    double halves = Math.rint(quarters * 0.5);
    double sign = 1 - 2 * Math.abs(halves - 2 * Math.rint(halves * 0.5));
    double q = quarters - 2 * halves;
    double s = q * q;
    double s2 = s * s;
    double s4 = s2 * s2;
    // sin(q·π/2) = q + q·(1 − q²)·P(q²), which is exact at 0 and ±1 and within 3e-16 between.
    double p =
        (0.5707963267948967 - 0.07516777071134947 * s)
            + s2 * (0.0045248555348139236 - 0.00015689860047336424 * s)
            + s4
                * ((3.5425841763396864e-06 - 5.6258714715604234e-08 * s)
                    + s2 * (6.625024373870801e-10 - 5.851771202055577e-12 * s));
    return q * sign + q * sign * (1 - s) * p + 0.0;
  }

  /** For ratios from 0 to 1. Halving the angle twice makes the series short. */
  private static double atanDegrees(double ratio) {
    double half = ratio / (1 + Math.sqrt(1 + ratio * ratio));
    double quarter = half / (1 + Math.sqrt(1 + half * half));
    double sum = 0;
    for (int n = 23; n > 0; n -= 2) {
      sum = 1.0 / n - quarter * quarter * sum;
    }
    return 4 * quarter * sum / RADIANS;
  }
}
