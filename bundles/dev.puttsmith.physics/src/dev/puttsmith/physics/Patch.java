package dev.puttsmith.physics;

import java.util.List;

/** A {@link Facet} with the numbers that rolling on it needs. */
final class Patch {
  /** The share of gravity that speeds up a solid ball which rolls without slipping. */
  static final double ROLLING_SHARE = 5.0 / 7;

  /** What lies beyond the course. */
  static final Patch NONE = new Patch();

  final Surface surface;
  final Bounds bounds;
  final double friction;
  final double rollPerSpeedSquared;

  /** The share of its falling speed that a ball gets back. */
  final double bounce;

  final double slopeX;
  final double slopeY;
  final boolean sloped;

  /** Whether a ball that stops here starts to roll again. */
  final boolean steep;

  final boolean playable;
  private final double base;

  /** For each side, the normal that points inward and its value on that side. */
  private final double[] sides;

  private Patch() {
    surface = null;
    bounds = null;
    friction = 0;
    rollPerSpeedSquared = 0;
    bounce = 0;
    slopeX = 0;
    slopeY = 0;
    sloped = false;
    steep = false;
    playable = false;
    base = 0;
    sides = new double[0];
  }

  Patch(Facet facet, Profile profile) {
    surface = facet.surface();
    bounds = Bounds.around(facet.outline());
    Feel feel = facet.feel();
    friction = profile.get(Constant.FRICTION) * feel.friction().orElse(usualFriction(profile));
    double usualBounce = surface == Surface.SAND ? 0 : profile.get(Constant.LANDING_BOUNCE);
    // Above this, a ball would never stop hopping.
    bounce = Math.min(Constant.LANDING_BOUNCE.greatest(), feel.bounce().orElse(usualBounce));
    rollPerSpeedSquared = 1 / (2 * friction);
    slopeX = facet.slopeX();
    slopeY = facet.slopeY();
    sloped = facet.sloped();
    steep =
        ROLLING_SHARE * profile.get(Constant.GRAVITY) * Math.sqrt(slopeX * slopeX + slopeY * slopeY)
            > friction;
    playable = surface.playable();
    base = facet.heightAt(0, 0);
    List<Point> outline = facet.outline();
    sides = new double[3 * outline.size()];
    for (int i = 0; i < outline.size(); i++) {
      Point corner = outline.get(i);
      Point inward = new Segment(corner, outline.get((i + 1) % outline.size())).normal();
      sides[3 * i] = inward.x();
      sides[3 * i + 1] = inward.y();
      sides[3 * i + 2] = inward.x() * corner.x() + inward.y() * corner.y();
    }
  }

  private double usualFriction(Profile profile) {
    return switch (surface) {
      case SAND -> profile.get(Constant.SAND_FRICTION);
      case RAMP -> profile.get(Constant.RAMP_FRICTION);
      case GREEN, WATER, BLOCK -> 1;
    };
  }

  double heightAt(double x, double y) {
    return base + slopeX * x + slopeY * y;
  }

  /** The rise for each unit travelled in this direction. */
  double grade(double dx, double dy) {
    return slopeX * dx + slopeY * dy;
  }

  /** Whether the ball can be over it at ground level, if only to sink. */
  boolean open() {
    return this != NONE && surface != Surface.BLOCK;
  }

  boolean contains(double x, double y) {
    for (int i = 0; i < sides.length; i += 3) {
      if (sides[i] * x + sides[i + 1] * y < sides[i + 2]) {
        return false;
      }
    }
    return true;
  }
}
