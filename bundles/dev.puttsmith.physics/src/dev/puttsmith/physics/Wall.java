package dev.puttsmith.physics;

import java.util.OptionalDouble;

/**
 * An upright face that the ball bounces off from the front.
 *
 * @param top the height that a ball must be at to clear it
 * @param bounce empty for a rail's
 */
public record Wall(Segment face, Kind kind, double top, OptionalDouble bounce) {
  public Wall(Segment face, Kind kind, double top) {
    this(face, kind, top, OptionalDouble.empty());
  }

  /** What the face belongs to. */
  public enum Kind {
    RAIL,
    BLOCK,
    RAMP,
    /** The slanting face of a bank tile. */
    BANK
  }
}
