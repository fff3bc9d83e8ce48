package dev.puttsmith.physics;

import java.util.List;

/** A {@link Facet} with values precomputed for rolling on it. */
final class GroundPatch {
  /** The share of gravity that speeds up a solid ball which rolls without slipping. */
  static final double ROLLING_SHARE = 5.0 / 7;

  /** What lies beyond the course. */
  static final GroundPatch NONE = new GroundPatch(0);

  /** A ball that closes on a side by less for each unit travelled runs along it. */
  private static final double PARALLEL = 1e-12;

  final Surface surface;
  final Bounds bounds;
  final Point middle;
  final double friction;
  final double rollPerSpeedSquared;

  /** The share of its falling speed that a ball gets back. */
  final double bounce;

  final double slopeX;
  final double slopeY;
  final double steepness;
  final boolean sloped;

  /** Whether a ball that stops here starts to roll again. */
  final boolean steep;

  final boolean playable;
  final SurfaceOverrides overrides;
  final boolean drowns;

  /** On contoured ground, for each side the patch that mostly goes on beyond it, or null. */
  final GroundPatch[] neighbours;

  /** Whether some of it lies over or under other ground. It is set as the ground is built. */
  boolean stacked;

  /** Null if it has none. */
  private final GroundPatch roof;

  private final double base;

  /** For each side, the normal that points inward and its value on that side. */
  private final double[] sides;

  /** No ground, at this height. */
  GroundPatch(double height) {
    middle = null;
    roof = null;
    steepness = 0;
    neighbours = new GroundPatch[0];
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
    overrides = SurfaceOverrides.USUAL;
    drowns = false;
    base = height;
    sides = new double[0];
  }

  /** Points that are so far outside it still count as in it. */
  GroundPatch(Facet facet, PhysicsProfile profile, double margin) {
    surface = facet.surface();
    bounds = Bounds.around(facet.outline());
    middle = facet.middle();
    roof =
        facet.roof().isEmpty()
            ? null
            : new GroundPatch(new Facet(facet.roof(), surface, 0, 0, 0), profile, -Collider.SLACK);
    neighbours = new GroundPatch[facet.outline().size()];
    overrides = facet.overrides();
    drowns = overrides.hazard().drowns();
    friction =
        profile.get(PhysicsConstant.FRICTION) * overrides.friction().orElse(usualFriction(profile));
    double usualBounce = surface == Surface.SAND ? 0 : profile.get(PhysicsConstant.LANDING_BOUNCE);
    // Above this, a ball would never stop hopping.
    bounce =
        Math.min(PhysicsConstant.LANDING_BOUNCE.greatest(), overrides.bounce().orElse(usualBounce));
    rollPerSpeedSquared = 1 / (2 * friction);
    slopeX = facet.slopeX();
    slopeY = facet.slopeY();
    sloped = facet.sloped();
    steepness = Math.sqrt(slopeX * slopeX + slopeY * slopeY);
    steep = ROLLING_SHARE * profile.get(PhysicsConstant.GRAVITY) * steepness > friction;
    playable = surface.playable();
    base = facet.heightAt(0, 0);
    List<Point> outline = facet.outline();
    sides = new double[3 * outline.size()];
    for (int i = 0; i < outline.size(); i++) {
      Point corner = outline.get(i);
      Point inward = new Segment(corner, outline.get((i + 1) % outline.size())).normal();
      sides[3 * i] = inward.x();
      sides[3 * i + 1] = inward.y();
      sides[3 * i + 2] = inward.x() * corner.x() + inward.y() * corner.y() - margin;
    }
  }

  private double usualFriction(PhysicsProfile profile) {
    return switch (surface) {
      case SAND -> profile.get(PhysicsConstant.SAND_FRICTION);
      case RAMP -> profile.get(PhysicsConstant.RAMP_FRICTION);
      case GREEN, WATER, BLOCK, NET -> 1;
    };
  }

  double heightAt(double x, double y) {
    return base + slopeX * x + slopeY * y;
  }

  /** The roof over a point of it, of which only the outline counts; null in the open. */
  GroundPatch roofAt(double x, double y) {
    return roof != null && roof.contains(x, y) ? roof : null;
  }

  /** The rise for each unit travelled in this direction. */
  double grade(double dx, double dy) {
    return slopeX * dx + slopeY * dy;
  }

  /** Whether the ball can be over it at ground level, if only to sink. */
  boolean open() {
    return this != NONE && surface != Surface.BLOCK;
  }

  double inwardX(int side) {
    return sides[3 * side];
  }

  double inwardY(int side) {
    return sides[3 * side + 1];
  }

  /** The side by which the ball leaves if it goes straight on; -1 if it never does. */
  int sideAhead(BallState ball) {
    int first = -1;
    double firstGap = 1;
    double firstClosing = 0;
    for (int i = 0; i < sides.length; i += 3) {
      double closing = -(sides[i] * ball.dx + sides[i + 1] * ball.dy);
      double gap = sides[i] * ball.x + sides[i + 1] * ball.y - sides[i + 2];
      if (closing > PARALLEL && gap * firstClosing < firstGap * closing) {
        first = i / 3;
        firstGap = gap;
        firstClosing = closing;
      }
    }
    return first;
  }

  /** How far the ball goes until it crosses the side that {@link #sideAhead} gave. */
  double distanceTo(int side, BallState ball) {
    if (side < 0) {
      return Collider.MISS;
    }
    double gap = inwardX(side) * ball.x + inwardY(side) * ball.y - sides[3 * side + 2];
    return gap > 0 ? -gap / (inwardX(side) * ball.dx + inwardY(side) * ball.dy) : 0;
  }

  double distanceOut(BallState ball) {
    return distanceTo(sideAhead(ball), ball);
  }

  /** Brings back a ball that is just beyond its sides. */
  void clampInside(BallState ball) {
    for (int i = 0; i < sides.length; i += 3) {
      double out = sides[i + 2] + Collider.SLACK - sides[i] * ball.x - sides[i + 1] * ball.y;
      if (out > 0) {
        ball.x += sides[i] * out;
        ball.y += sides[i + 1] * out;
      }
    }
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
