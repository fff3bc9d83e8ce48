package dev.puttsmith.physics;

import java.util.function.UnaryOperator;

/**
 * Something that the ball's centre can meet: all within a radius of a line. An edge has no radius
 * and is met from its front; a ring has no length and is met from outside. They are one class so
 * that one test, with no dispatch, tells whether a ray passes through either.
 */
final class Collider {
  /** How far past a seam the ball is put, so that it is clearly on the other side. */
  static final double STEP_OVER = 1e-9;

  /** How far into a solid rounding may have taken a ball that still bounces off it. */
  static final double SLACK = 1e-7;

  static final double MISS = Double.POSITIVE_INFINITY;

  /** What a collider stands for. Solids are set out by the ball's radius. */
  enum Kind {
    WALL,
    SEAM,
    CORNER,
    BUMPER,
    PORTAL,
    /** Met where the ball is nearest to its centre, not at its rim. */
    CUP
  }

  final Kind kind;

  /** An edge's start, or a ring's centre. */
  final double x;

  final double y;
  final double endX;
  final double endY;
  final double radius;
  final double perRadius;
  final double normalX;
  final double normalY;
  final double top;

  /** Where a portal leads. */
  final Point exit;

  private final double slack;

  private Collider(Kind kind, Segment line, double radius, Point normal, double top, Point exit) {
    this.kind = kind;
    x = line.from().x();
    y = line.from().y();
    endX = line.to().x();
    endY = line.to().y();
    this.radius = radius;
    perRadius = 1 / radius;
    normalX = normal.x();
    normalY = normal.y();
    this.top = top;
    this.exit = exit;
    slack = kind == Kind.SEAM ? STEP_OVER / 4 : SLACK;
  }

  static Collider wall(Segment face, double ballRadius, double top) {
    Point normal = face.normal();
    UnaryOperator<Point> setOut =
        end -> new Point(end.x() + normal.x() * ballRadius, end.y() + normal.y() * ballRadius);
    return new Collider(
        Kind.WALL,
        new Segment(setOut.apply(face.from()), setOut.apply(face.to())),
        0,
        normal,
        top,
        null);
  }

  static Collider seam(Segment line) {
    return new Collider(Kind.SEAM, line, 0, line.normal(), Double.POSITIVE_INFINITY, null);
  }

  static Collider ring(Kind kind, Point centre, double radius, double top) {
    return new Collider(kind, new Segment(centre, centre), radius, new Point(0, 0), top, null);
  }

  static Collider portal(Portal portal) {
    Segment centre = new Segment(portal.centre(), portal.centre());
    return new Collider(
        Kind.PORTAL,
        centre,
        portal.radius(),
        new Point(0, 0),
        Double.POSITIVE_INFINITY,
        portal.exit());
  }

  boolean isEdge() {
    return radius == 0;
  }

  /** How far in front of an edge a point is. */
  double gap(double pointX, double pointY) {
    return normalX * (pointX - x) + normalY * (pointY - y);
  }

  boolean isBeside(double pointX, double pointY) {
    return (pointX - x) * (endX - x) + (pointY - y) * (endY - y) >= 0
        && (pointX - endX) * (endX - x) + (pointY - endY) * (endY - y) <= 0;
  }

  /** Whether a point is inside a ring by more than rounding. */
  boolean holds(double pointX, double pointY) {
    double inner = radius - SLACK;
    return (pointX - x) * (pointX - x) + (pointY - y) * (pointY - y) < inner * inner;
  }

  /** How far a ray goes before it meets this; {@link #MISS} if it never does. */
  double distanceAlong(double fromX, double fromY, double dx, double dy) {
    // Edges that share an end get the same number for it, so no ray slips between them.
    double startSide = dx * (y - fromY) - dy * (x - fromX);
    double endSide = dx * (endY - fromY) - dy * (endX - fromX);
    if ((startSide - radius) * (endSide + radius) > 0) {
      return MISS;
    }
    if (!isEdge()) {
      return distanceToRing(fromX, fromY, (x - fromX) * dx + (y - fromY) * dy, startSide);
    }
    double closing = -(normalX * dx + normalY * dy);
    double gap = gap(fromX, fromY);
    if (closing > 0 && gap > -slack) {
      return gap > 0 ? gap / closing : 0;
    }
    return MISS;
  }

  /** A ring that the ball is already in is not met; so a portal is armed only once it has left. */
  private double distanceToRing(double fromX, double fromY, double ahead, double aside) {
    if (ahead < STEP_OVER) {
      return MISS;
    }
    if (kind == Kind.CUP) {
      return ahead;
    }
    double distance = ahead - Math.sqrt((radius - aside) * (radius + aside));
    if (distance >= 0) {
      return distance;
    }
    return holds(fromX, fromY) ? MISS : 0;
  }
}
