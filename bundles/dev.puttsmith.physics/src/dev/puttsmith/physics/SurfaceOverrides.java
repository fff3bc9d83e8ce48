package dev.puttsmith.physics;

import java.util.OptionalDouble;

/**
 * How a piece of ground, or a wall, differs from others of its kind; empty where it does not.
 *
 * @param friction as a multiple of the green's
 * @param bounce the share of its speed into it that a ball gets back
 * @param grip the share of its speed along a wall that a hit takes
 * @param kick the speed at which a wall sends every ball away; 0 for none
 * @param push the acceleration that ground gives a rolling ball
 */
public record SurfaceOverrides(
    OptionalDouble friction,
    OptionalDouble bounce,
    OptionalDouble grip,
    double kick,
    Point push,
    Hazard hazard) {
  public static final SurfaceOverrides USUAL =
      new SurfaceOverrides(OptionalDouble.empty(), OptionalDouble.empty());

  public SurfaceOverrides(OptionalDouble friction, OptionalDouble bounce) {
    this(friction, bounce, OptionalDouble.empty(), 0, new Point(0, 0), Hazard.USUAL);
  }

  public boolean pushes() {
    return push.x() != 0 || push.y() != 0;
  }

  /** Only what matters to a wall, so that walls which act alike are equal. */
  public SurfaceOverrides ofWall() {
    return new SurfaceOverrides(
        OptionalDouble.empty(), bounce, grip, kick, USUAL.push, Hazard.USUAL);
  }
}
