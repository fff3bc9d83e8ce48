package dev.puttsmith.workbench.plan.grips;

import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.plan.editing.GestureNumbers;

/** What a dragged place keeps to while snapping is on. */
@FunctionalInterface
public interface SnapTarget {
  SnapTarget GRID = stepsFrom(new Point(0, 0));

  /** Where a place comes to lie, in a view whose grid has this step. */
  Point nearestTo(Point place, double step);

  static SnapTarget stepsFrom(Point origin) {
    return (place, step) ->
        GestureNumbers.nearest(step, place.plus(-origin.x(), -origin.y()))
            .plus(origin.x(), origin.y());
  }
}
