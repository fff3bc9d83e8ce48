package dev.puttsmith.physics;

import java.util.ArrayList;
import java.util.List;

/**
 * An upright face that the ball bounces off from the front.
 *
 * @param top how far above its foot a ball must be to clear it
 * @param fromFoot the height of the ground at its start; only a contoured layout has any but 0
 * @param toFoot the same at its end
 * @param thickness how far behind it the face on its other side is; 0 if there is none
 */
public record Wall(
    PathLeg leg,
    Kind kind,
    double top,
    SurfaceOverrides finish,
    double fromFoot,
    double toFoot,
    double thickness) {
  /** The top of a wall that no ball flies over. */
  public static final double UNCLEARABLE = Double.POSITIVE_INFINITY;

  public Wall(
      Segment face,
      Kind kind,
      double top,
      SurfaceOverrides finish,
      double fromFoot,
      double toFoot) {
    this(PathLeg.of(face), kind, top, finish, fromFoot, toFoot, 0);
  }

  public Wall(Segment face, Kind kind, double top) {
    this(face, kind, top, SurfaceOverrides.USUAL, 0, 0);
  }

  /** What the face belongs to. */
  public enum Kind {
    RAIL,
    BLOCK,
    RAMP,
    /** The slanting face of a bank tile. */
    BANK
  }

  /** The line between its ends. */
  public Segment face() {
    return leg.chord();
  }

  public double footAt(double share) {
    return fromFoot + share * (toFoot - fromFoot);
  }

  /** The same wall along a leg that lies between two shares of its length. */
  public Wall part(PathLeg along, double start, double end) {
    return new Wall(along, kind, top, finish, footAt(start), footAt(end), thickness);
  }

  /** Itself, or straight walls that stray from it by no more than this. */
  public List<Wall> straightened(double tolerance) {
    if (!leg.isArc()) {
      return List.of(this);
    }
    List<Segment> chords = leg.chords(tolerance);
    List<Wall> walls = new ArrayList<>();
    for (int i = 0; i < chords.size(); i++) {
      walls.add(
          part(PathLeg.of(chords.get(i)), (double) i / chords.size(), (i + 1.0) / chords.size()));
    }
    return walls;
  }
}
