package dev.puttsmith.physics;

import java.util.List;

/** Finds the patch under a point. */
final class GroundIndex {
  private static final int SQUARES_PER_FACET = 8;

  /** How far beyond a side the next patch is looked for: at first, and then across a crack. */
  private static final double PROBE = 1e-7;

  private static final double CRACK = 1e-4;

  /** By this much, a point on a slanting joint may seem to be on neither side of it. */
  private static final double ROUNDING = 1e-10;

  /** Whether any of it lies over other ground. */
  final boolean layered;

  /** The least height between two levels at one place; infinite if it is not layered. */
  final double clearance;

  /** What a ball falls to beside contoured ground. */
  final GroundPatch abyss;

  private final Bounds bounds;
  private final UniformGrid grid;
  private final List<GroundPatch> all;
  private final GroundPatch[][] patches;
  private final double headroom;

  GroundIndex(HoleLayout layout, PhysicsProfile profile) {
    List<Facet> facets = layout.facets();
    bounds = Bounds.around(facets.stream().flatMap(facet -> facet.outline().stream()).toList());
    grid =
        new UniformGrid(
            bounds,
            Math.sqrt(bounds.width() * bounds.height() / (SQUARES_PER_FACET * facets.size())));
    double margin = layout.form() == HoleLayout.Form.TILED ? 0 : ROUNDING;
    all = facets.stream().map(facet -> new GroundPatch(facet, profile, margin)).toList();
    patches =
        grid.sort(all, patch -> patch.bounds.grown(margin)).stream()
            .map(near -> near.toArray(new GroundPatch[0]))
            .toArray(GroundPatch[][]::new);
    headroom = 2 * profile.get(PhysicsConstant.BALL_RADIUS);
    double least = Double.POSITIVE_INFINITY;
    for (int i = 0; i < facets.size() && layout.contoured(); i++) {
      least = Math.min(least, markStacked(facets.get(i), all.get(i)));
    }
    clearance = least;
    layered = least < Double.POSITIVE_INFINITY;
    abyss = new GroundPatch(lowest(facets) - 2 * headroom);
    for (int i = 0; i < facets.size() && layout.contoured(); i++) {
      introduceNeighbours(facets.get(i), all.get(i));
    }
  }

  private static double lowest(List<Facet> facets) {
    double lowest = Double.POSITIVE_INFINITY;
    for (Facet facet : facets) {
      for (Point corner : facet.outline()) {
        lowest = Math.min(lowest, facet.heightAt(corner.x(), corner.y()));
      }
    }
    return lowest;
  }

  /**
   * Marks a patch and those over or under it, and returns how far off the nearest is. It looks at
   * its middle, and just inside each corner.
   */
  private double markStacked(Facet facet, GroundPatch patch) {
    double least = Double.POSITIVE_INFINITY;
    Point middle = facet.middle();
    for (Point corner : facet.outline()) {
      for (double share : new double[] {0, 0.5, 0.99}) {
        double x = middle.x() + share * (corner.x() - middle.x());
        double y = middle.y() + share * (corner.y() - middle.y());
        for (GroundPatch other : patches[grid.squareAt(x, y)]) {
          double apart = Math.abs(other.heightAt(x, y) - facet.heightAt(x, y));
          if (apart > headroom && other.contains(x, y)) {
            patch.stacked = true;
            other.stacked = true;
            least = Math.min(least, apart);
          }
        }
      }
    }
    return least;
  }

  private void introduceNeighbours(Facet facet, GroundPatch patch) {
    List<Segment> sides = Segment.around(facet.outline());
    for (int side = 0; side < sides.size(); side++) {
      Point middle = sides.get(side).middle();
      double x = middle.x() - PROBE * patch.inwardX(side);
      double y = middle.y() - PROBE * patch.inwardY(side);
      double height = patch.heightAt(x, y);
      GroundPatch next = under(x, y, height);
      boolean joined = next != GroundPatch.NONE && Math.abs(next.heightAt(x, y) - height) < CRACK;
      patch.neighbours[side] = joined ? next : null;
    }
  }

  Bounds bounds() {
    return bounds;
  }

  /** The highest. On a border, the one whose facet the layout lists first. */
  GroundPatch at(double x, double y) {
    return under(x, y, Double.POSITIVE_INFINITY);
  }

  /** The highest that a ball at this height does not pass beneath; with none such, the lowest. */
  GroundPatch under(double x, double y, double z) {
    GroundPatch found = GroundPatch.NONE;
    for (GroundPatch patch : patches[grid.squareAt(x, y)]) {
      if (patch.contains(x, y)) {
        if (!layered) {
          return patch;
        }
        if (found == GroundPatch.NONE
            || isNearer(patch.heightAt(x, y), found.heightAt(x, y), z + headroom)) {
          found = patch;
        }
      }
    }
    return found;
  }

  private static boolean isNearer(double height, double other, double ceiling) {
    return other > ceiling ? height < other : height <= ceiling && height > other;
  }

  /** What a ball comes to that has just left its patch by a side; the abyss if there is nothing. */
  GroundPatch beyond(BallState ball, int side) {
    GroundPatch last = ball.patch();
    double x = ball.x - PROBE * last.inwardX(side);
    double y = ball.y - PROBE * last.inwardY(side);
    GroundPatch likely = last.neighbours[side];
    if (likely != null && likely.contains(x, y)) {
      return likely;
    }
    GroundPatch next = under(x, y, ball.z);
    // In a crack that rounding has left, there is only the ground of another level, or none.
    if (next == GroundPatch.NONE || Math.abs(next.heightAt(x, y) - ball.z) > headroom) {
      next = under(x - CRACK * last.inwardX(side), y - CRACK * last.inwardY(side), ball.z);
    }
    return next == GroundPatch.NONE ? abyss : next;
  }

  /** The highest ground at a place, if a ball at this height passes beneath it; else null. */
  GroundPatch over(double x, double y, double z) {
    if (!layered) {
      return null;
    }
    GroundPatch top = at(x, y);
    return top != GroundPatch.NONE && top.heightAt(x, y) > z + headroom ? top : null;
  }

  /** The patch at a place, or else the one with the nearest middle. */
  GroundPatch nearest(Point place) {
    GroundPatch nearest = at(place.x(), place.y());
    if (nearest == GroundPatch.NONE) {
      double least = Double.POSITIVE_INFINITY;
      for (GroundPatch patch : all) {
        double distance = patch.middle.distanceTo(place);
        if (distance < least) {
          least = distance;
          nearest = patch;
        }
      }
    }
    return nearest;
  }
}
