package dev.puttsmith.physics;

/**
 * A short arc that the ball's centre meets: from outside its circle, or from inside if it is
 * hollow.
 *
 * @param first the unit vector from the centre to the end that it runs clockwise from
 * @param last likewise to the other end
 */
record ArcFace(Point centre, double radius, boolean hollow, Point first, Point last) {
  /** Longer arcs are cut, so that each is near to all of its bounding circle. */
  static final double MOST_DEGREES = 45;

  /** A ball that meets a hollow arc at a smaller angle than this, in radians, rolls round it. */
  static final double GRAZING = 0.065;

  /** It does so in chords that turn by this much, which makes them graze it again. */
  private static final double CHORD = 0.12;

  private static final double AT_END = 1e-6;

  /** The face that is set out so far in front of an arc. Its radius may not be positive. */
  static ArcFace of(PathLeg arc, double setOut) {
    boolean hollow = arc.turn() > 0;
    Point centre = arc.centre();
    Point start = new Point(0, 0).towards(centre.angleTo(arc.from()), 1, 0);
    Point end = new Point(0, 0).towards(centre.angleTo(arc.to()), 1, 0);
    return hollow
        ? new ArcFace(centre, arc.radius() - setOut, true, start, end)
        : new ArcFace(centre, arc.radius() + setOut, false, end, start);
  }

  /** The line between its ends. */
  Segment chord() {
    return new Segment(
        centre.plus(radius * first.x(), radius * first.y()),
        centre.plus(radius * last.x(), radius * last.y()));
  }

  /** Whether a point is level with it. */
  boolean spans(double x, double y) {
    double outX = x - centre.x();
    double outY = y - centre.y();
    return first.x() * outY - first.y() * outX >= -Collider.STEP_OVER
        && outX * last.y() - outY * last.x() >= -Collider.STEP_OVER;
  }

  /** How far a point is behind it. */
  double depthOf(double x, double y) {
    double out =
        Math.sqrt((x - centre.x()) * (x - centre.x()) + (y - centre.y()) * (y - centre.y()));
    return hollow ? out - radius : radius - out;
  }

  /** How far a ray goes before it meets this; {@link Collider#MISS} if it never does. */
  double distanceAlong(double x, double y, double dx, double dy) {
    double ahead = (centre.x() - x) * dx + (centre.y() - y) * dy;
    double aside = (centre.y() - y) * dx - (centre.x() - x) * dy;
    double squared = (radius - aside) * (radius + aside);
    double distance = ahead + (hollow ? 1 : -1) * Math.sqrt(Math.max(0, squared));
    if (squared < 0 || distance < 0) {
      // Only rounding can have taken the ball through, and then it is met where it is.
      boolean goingIn = hollow ? ahead <= 0 : ahead > 0 && squared >= 0;
      distance = goingIn && Math.abs(depthOf(x, y)) < Collider.SLACK ? 0 : Collider.MISS;
    }
    return distance < Collider.MISS && spans(x + dx * distance, y + dy * distance)
        ? distance
        : Collider.MISS;
  }

  /** Heads a ball that grazes it along the next chord, or off its end; returns how long that is. */
  double guide(BallState ball) {
    double outX = (ball.x - centre.x()) / radius;
    double outY = (ball.y - centre.y()) / radius;
    double side = outX * ball.dy - outY * ball.dx < 0 ? -1 : 1;
    Point end = side > 0 ? last : first;
    // The tangent of half the angle that is left, which is the angle between chord and wall.
    double left = side * (outX * end.y() - outY * end.x()) / (1 + outX * end.x() + outY * end.y());
    double tangent = left < AT_END ? AT_END : Math.min(CHORD / 2, left - AT_END / 4);
    double speed = ball.speed;
    ball.setVelocity(-side * outY, side * outX);
    ball.speed = speed;
    ball.turn(side * tangent);
    return 2 * radius * tangent;
  }
}
