package dev.puttsmith.physics;

/**
 * A list of colliders in the order in which a ball could first reach them, so that a cast can stop
 * early. It is linked because its loop mostly runs once, and then an array's loop costs more.
 *
 * @param nearest no ball that has this sight can meet the collider sooner
 */
record SortedColliders(double nearest, Collider collider, SortedColliders rest) {
  static final SortedColliders NOTHING = new SortedColliders(Collider.MISS, null, null);

  /** Shortens a stretch to the first collider in its way and returns it; null if there is none. */
  Collider cast(BallState ball, MotionStep stretch) {
    Collider first = null;
    double length = stretch.length;
    for (SortedColliders sorted = this; sorted.nearest < length; sorted = sorted.rest) {
      Collider candidate = sorted.collider;
      double distance = candidate.distanceAlong(ball.x, ball.y, ball.dx, ball.dy);
      if (distance < length && candidate.acts(ball, stretch, distance)) {
        length = distance;
        first = candidate;
      }
    }
    stretch.length = length;
    return first;
  }
}
