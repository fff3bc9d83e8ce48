package dev.puttsmith.physics;

/**
 * A list of colliders in the order in which a ball could first reach them, so that a cast can stop
 * early. It is linked because its loop mostly runs once, and then an array's loop costs more.
 *
 * @param nearest no ball that has this sight can meet the collider sooner
 */
record Sight(double nearest, Collider collider, Sight rest) {
  static final Sight NOTHING = new Sight(Collider.MISS, null, null);

  /** Shortens a stretch to the first collider in its way and returns it; null if there is none. */
  Collider cast(Ball ball, Stretch stretch) {
    Collider first = null;
    double length = stretch.length;
    for (Sight sight = this; sight.nearest < length; sight = sight.rest) {
      Collider candidate = sight.collider;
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
