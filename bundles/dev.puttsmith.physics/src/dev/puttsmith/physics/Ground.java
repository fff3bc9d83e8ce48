package dev.puttsmith.physics;

import java.util.List;

/** Finds the patch under a point. */
final class Ground {
  private static final int SQUARES_PER_FACET = 8;

  private final Bounds bounds;
  private final Grid grid;
  private final Patch[][] patches;

  Ground(List<Facet> facets, Profile profile) {
    bounds = Bounds.around(facets.stream().flatMap(facet -> facet.outline().stream()).toList());
    grid =
        new Grid(
            bounds,
            Math.sqrt(bounds.width() * bounds.height() / (SQUARES_PER_FACET * facets.size())));
    List<Patch> all = facets.stream().map(facet -> new Patch(facet, profile)).toList();
    patches =
        grid.sort(all, patch -> patch.bounds).stream()
            .map(near -> near.toArray(new Patch[0]))
            .toArray(Patch[][]::new);
  }

  Bounds bounds() {
    return bounds;
  }

  /** On a border, the one whose facet the layout lists first. */
  Patch at(double x, double y) {
    for (Patch patch : patches[grid.squareAt(x, y)]) {
      if (patch.contains(x, y)) {
        return patch;
      }
    }
    return Patch.NONE;
  }
}
