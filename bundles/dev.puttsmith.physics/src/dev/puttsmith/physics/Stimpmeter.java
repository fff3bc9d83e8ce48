package dev.puttsmith.physics;

/** The greenkeeper's measure of speed: how many feet a ball rolls from 1.83 m/s. */
public final class Stimpmeter {
  public static final double RELEASE_SPEED = 1.83;
  public static final double FOOT = 0.3048;

  private Stimpmeter() {}

  /** The deceleration, in m/s², of a green with this reading. */
  public static double friction(double stimp) {
    return RELEASE_SPEED * RELEASE_SPEED / (2 * stimp * FOOT);
  }
}
