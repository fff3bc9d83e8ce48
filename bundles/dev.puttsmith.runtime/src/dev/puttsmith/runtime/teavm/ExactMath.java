package dev.puttsmith.runtime.teavm;

/**
 * What TeaVM 0.16 does otherwise than the JVM, done as the JVM does. {@link ExactMathTransformer}
 * calls these.
 */
public final class ExactMath {
  /** From here on, every double is a whole number. */
  private static final double ALL_WHOLE = 0x1p52;

  private ExactMath() {}

  /** TeaVM's takes a half away from zero, and not to the even side. */
  public static double rint(double value) {
    double size = Math.abs(value);
    if (!(size < ALL_WHOLE) || size == 0) {
      return value;
    }
    double below = Math.floor(size);
    double rest = size - below;
    double whole = rest > 0.5 || rest == 0.5 && below % 2 == 1 ? below + 1 : below;
    return value < 0 ? -whole : whole;
  }

  /** TeaVM's takes a negative half down. */
  public static long round(double value) {
    double below = Math.floor(value);
    return toLong(value - below >= 0.5 ? below + 1 : below);
  }

  /**
   * TeaVM's casts wrap round in JavaScript, and are undefined in C, where Java's stop at the ends.
   */
  public static int toInt(double value) {
    if (Math.abs(value) < 0x1p31) {
      return (int) value;
    }
    return value > 0 ? Integer.MAX_VALUE : value < 0 ? Integer.MIN_VALUE : 0;
  }

  public static long toLong(double value) {
    if (Math.abs(value) < 0x1p63) {
      return (long) value;
    }
    return value > 0 ? Long.MAX_VALUE : value < 0 ? Long.MIN_VALUE : 0;
  }

  /** A division by 0 would end a process in C, and give 0 in JavaScript. */
  public static int divisor(int value) {
    if (value == 0) {
      throw new ArithmeticException("Division by zero");
    }
    return value;
  }
}
