package dev.puttsmith.physics;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Every ray that starts within a given distance of an origin, with a heading between two that are
 * less than a right angle apart and have no axis between them.
 */
record RayBundle(Point eye, double spread, Point first, Point last) {
  /** The colliders that its rays may meet within a horizon. */
  SortedColliders collidersWithin(List<Collider> colliders, double horizon) {
    List<SortedColliders> seen = new ArrayList<>();
    for (Collider collider : colliders) {
      double nearest = nearest(collider);
      if (nearest < horizon) {
        seen.add(new SortedColliders(nearest, collider, null));
      }
    }
    seen.sort(Comparator.comparingDouble(SortedColliders::nearest));
    SortedColliders sorted = SortedColliders.NOTHING;
    for (int i = seen.size() - 1; i >= 0; i--) {
      sorted = new SortedColliders(seen.get(i).nearest(), seen.get(i).collider(), sorted);
    }
    return sorted;
  }

  /** A distance before which no ray meets a collider. */
  private double nearest(Collider collider) {
    double turn = first.x() * last.y() > first.y() * last.x() ? 1 : -1;
    double margin = spread + collider.radius;
    if (extent(collider, -first.y() * turn, first.x() * turn) < -margin
        || extent(collider, last.y() * turn, -last.x() * turn) < -margin
        || extent(collider, first.x(), first.y()) < -margin) {
      return Collider.MISS;
    }
    double ahead = -extent(collider, -first.x(), -first.y()) - margin;
    if (!collider.isEdge()) {
      return ahead;
    }
    double gap = collider.gap(eye.x(), eye.y());
    double closing = closing(-collider.normalX, -collider.normalY);
    return gap < -spread || closing <= 0
        ? Collider.MISS
        : Math.max(ahead, (gap - spread) / closing);
  }

  /** The most that any heading of the beam has of a direction. */
  private double closing(double dx, double dy) {
    double ofFirst = first.x() * dx + first.y() * dy;
    double ofLast = last.x() * dx + last.y() * dy;
    boolean between =
        ofFirst > 0 && (first.x() * dy - first.y() * dx) * (last.x() * dy - last.y() * dx) < 0;
    return between ? 1 : Math.max(ofFirst, ofLast);
  }

  /** How far a collider's line reaches from the eye in a direction. */
  private double extent(Collider collider, double dx, double dy) {
    return Math.max(collider.x * dx + collider.y * dy, collider.endX * dx + collider.endY * dy)
        - (eye.x() * dx + eye.y() * dy);
  }
}
