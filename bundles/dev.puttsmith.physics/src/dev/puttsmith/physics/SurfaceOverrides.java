package dev.puttsmith.physics;

import java.util.OptionalDouble;

/**
 * How a piece of ground differs from others of its surface; empty where it does not.
 *
 * @param friction as a multiple of the green's
 * @param bounce the share of its falling speed that a ball gets back
 */
public record SurfaceOverrides(OptionalDouble friction, OptionalDouble bounce) {
  public static final SurfaceOverrides USUAL =
      new SurfaceOverrides(OptionalDouble.empty(), OptionalDouble.empty());
}
