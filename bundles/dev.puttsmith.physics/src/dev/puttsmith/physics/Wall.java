package dev.puttsmith.physics;

import java.util.OptionalDouble;

/**
 * An upright face that the ball bounces off from the front.
 *
 * @param top how far above its foot a ball must be to clear it
 * @param bounce empty for a rail's
 * @param fromFoot the height of the ground at its start; only a contoured layout has any but 0
 * @param toFoot the same at its end
 * @param thickness how far behind it the face on its other side is; 0 if there is none
 */
public record Wall(
    Segment face,
    Kind kind,
    double top,
    OptionalDouble bounce,
    double fromFoot,
    double toFoot,
    double thickness) {
  /** The top of a wall that no ball flies over. */
  public static final double UNCLEARABLE = Double.POSITIVE_INFINITY;

  public Wall(
      Segment face, Kind kind, double top, OptionalDouble bounce, double fromFoot, double toFoot) {
    this(face, kind, top, bounce, fromFoot, toFoot, 0);
  }

  public Wall(Segment face, Kind kind, double top, OptionalDouble bounce) {
    this(face, kind, top, bounce, 0, 0);
  }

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
