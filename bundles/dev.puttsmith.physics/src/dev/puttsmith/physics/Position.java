package dev.puttsmith.physics;

/**
 * All that lasts from one stroke to the next: where the ball lies, and the state of the hole.
 *
 * @param state as a {@link ShotResult} gives it; empty text for that in which the hole starts
 */
public record Position(Point lie, String state) {
  public static Position at(Point lie) {
    return new Position(lie, "");
  }
}
