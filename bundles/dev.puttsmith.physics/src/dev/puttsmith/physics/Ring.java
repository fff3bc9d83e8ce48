package dev.puttsmith.physics;

/**
 * A circle that the ball's centre meets from outside.
 *
 * @param radius with the ball's own added, for a solid
 * @param exit where a portal leads
 */
record Ring(Kind kind, double x, double y, double radius, double top, Point exit) {
  /** What the circle stands for. */
  enum Kind {
    CORNER,
    BUMPER,
    PORTAL,
    /** Met where the ball is nearest to its centre, not at its rim. */
    CUP
  }

  static Ring of(Kind kind, Point centre, double radius, double top) {
    return new Ring(kind, centre.x(), centre.y(), radius, top, centre);
  }

  boolean solid() {
    return kind == Kind.CORNER || kind == Kind.BUMPER;
  }

  /** Whether a point is inside by more than rounding. */
  boolean holds(double pointX, double pointY) {
    double dx = pointX - x;
    double dy = pointY - y;
    double inner = radius - Edge.SLACK;
    return dx * dx + dy * dy < inner * inner;
  }
}
