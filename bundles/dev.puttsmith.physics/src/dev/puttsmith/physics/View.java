package dev.puttsmith.physics;

import java.util.List;

/** Some of a scene's colliders: those that a ball may meet from one square, heading one way. */
final class View {
  static final View EMPTY = new View(List.of(), List.of(), List.of());

  /** What {@link #cast} returns when the way is clear. */
  static final int NOTHING = -1;

  final Edge[] edges;
  final Ring[] rings;
  final Bar[] bars;

  View(List<Edge> edges, List<Ring> rings, List<Bar> bars) {
    this.edges = edges.toArray(new Edge[0]);
    this.rings = rings.toArray(new Ring[0]);
    this.bars = bars.toArray(new Bar[0]);
  }

  int size() {
    return edges.length + rings.length + bars.length;
  }

  /**
   * Shortens a stretch to the first edge or ring in its way.
   *
   * @return the edge's index, or the ring's after all the edges, or {@link #NOTHING}. It is a
   *     number because storing a reference costs a write barrier, which is dear at this scale.
   */
  int cast(Ball ball, Stretch stretch) {
    double x = ball.x;
    double y = ball.y;
    double dx = ball.dx;
    double dy = ball.dy;
    double nearest = stretch.length;
    int hit = NOTHING;
    double ray = dx * y - dy * x;
    for (int i = 0; i < edges.length; i++) {
      Edge edge = edges[i];
      // Edges that share an end get the same number for it, so no ray slips between them.
      double fromSide = dx * edge.fromY - dy * edge.fromX - ray;
      double toSide = dx * edge.toY - dy * edge.toX - ray;
      if (fromSide * toSide <= 0) {
        double closing = -(edge.normalX * dx + edge.normalY * dy);
        double gap = edge.gap(x, y);
        if (gap < nearest * closing && closing > 0 && gap > -edge.slack) {
          double distance = gap > 0 ? gap / closing : 0;
          if (stretch.heightAfter(distance) <= edge.top) {
            nearest = distance;
            hit = i;
          }
        }
      }
    }
    for (int i = 0; i < rings.length; i++) {
      Ring ring = rings[i];
      double miss = dx * ring.y() - dy * ring.x() - ray;
      double halfChordSquared = ring.radius() * ring.radius() - miss * miss;
      if (halfChordSquared > 0) {
        double distance = distanceTo(ring, ball, halfChordSquared);
        if (distance < nearest && stretch.heightAfter(distance) <= ring.top()) {
          nearest = distance;
          hit = edges.length + i;
        }
      }
    }
    stretch.length = nearest;
    return hit;
  }

  /** A ring that the ball is already in is not met; so a portal is armed only once it has left. */
  private static double distanceTo(Ring ring, Ball ball, double halfChordSquared) {
    double ahead = (ring.x() - ball.x) * ball.dx + (ring.y() - ball.y) * ball.dy;
    if (ahead < Edge.STEP_OVER) {
      return Double.POSITIVE_INFINITY;
    }
    if (ring.kind() == Ring.Kind.CUP) {
      return ahead;
    }
    double distance = ahead - Math.sqrt(halfChordSquared);
    if (distance >= 0) {
      return distance;
    }
    return ring.holds(ball.x, ball.y) ? Double.POSITIVE_INFINITY : 0;
  }
}
