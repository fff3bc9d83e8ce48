package dev.puttsmith.physics;

/**
 * An upright face that the ball bounces off from the front.
 *
 * @param top the height that a ball must be at to clear it
 */
public record Wall(Segment face, Kind kind, double top) {
  /** What the face belongs to. */
  public enum Kind {
    RAIL,
    BLOCK,
    RAMP
  }
}
