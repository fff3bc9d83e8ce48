package dev.puttsmith.physics;

/** The places that a search for a lie tries: on ever wider rings, numbered from 1. */
final class SearchRings {
  static final int HEADINGS = 16;

  /** The last ring that is close by, at 42 times the ball's radius. */
  static final int CLOSE_BY = 40;

  private SearchRings() {}

  static double distance(int ring, double ballRadius) {
    return ballRadius * ring * (0.25 + ring / 50.0);
  }

  /** The last ring that is no further than a distance; 0 if there is none. */
  static int before(double distance, double ballRadius) {
    return (int) (Math.sqrt(6.25 * 6.25 + 50 * distance / ballRadius) - 6.25);
  }

  static double dx(int heading, int headings) {
    return Trig.sinDegrees(360.0 * heading / headings);
  }

  static double dy(int heading, int headings) {
    return Trig.cosDegrees(360.0 * heading / headings);
  }
}
