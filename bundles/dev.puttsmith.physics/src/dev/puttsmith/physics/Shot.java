package dev.puttsmith.physics;

/**
 * All that decides what a stroke does.
 *
 * @param angle degrees clockwise from straight up the map
 * @param time the clock of the moving parts at the stroke, in seconds
 * @param state see {@link Position}
 */
public record Shot(Point from, double angle, double speed, double time, String state) {
  /** On the hole as it starts. */
  public Shot(Point from, double angle, double speed, double time) {
    this(from, angle, speed, time, "");
  }

  public Position start() {
    return new Position(from, state);
  }
}
