package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;

/** A line on which several devices can be put. */
public enum Alignment {
  LEFT,
  CENTRE,
  RIGHT,
  TOP,
  MIDDLE,
  BOTTOM;

  /** How far a box must move to lie on this line of another. */
  Point shift(Bounds box, Bounds all) {
    double share = ordinal() % 3 / 2.0;
    return compareTo(TOP) < 0
        ? new Point(all.left() - box.left() + share * (all.width() - box.width()), 0)
        : new Point(0, all.top() - box.top() + share * (all.height() - box.height()));
  }
}
