package dev.puttsmith.physics;

/** How far a ray goes until one coordinate, which changes at a rate, is within a limit of zero. */
final class RayInterval {
  private RayInterval() {}

  static double entry(double start, double rate, double limit) {
    if (rate == 0) {
      return Math.abs(start) < limit ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
    }
    return ((rate > 0 ? -limit : limit) - start) / rate;
  }

  static double exit(double start, double rate, double limit) {
    return -entry(start, -rate, limit);
  }
}
