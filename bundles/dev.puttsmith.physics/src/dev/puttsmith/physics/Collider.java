package dev.puttsmith.physics;

/**
 * Something that the ball's centre can meet: all within a radius of a line. An edge has no radius
 * and is met from its front; a ring has no length and is met from outside; an arc is found as the
 * ring round it. They are one class so that one test, with no dispatch, tells whether a ray passes
 * through either.
 */
final class Collider {
  /** How far past a seam the ball is put, so that it is clearly on the other side. */
  static final double STEP_OVER = 1e-9;

  /** How far into a solid rounding may have taken a ball that still bounces off it. */
  static final double SLACK = 1e-7;

  static final double MISS = Double.POSITIVE_INFINITY;

  private static final double ON_THE_SPOT = 1e-6;

  /** What a collider stands for. Solids are set out by the ball's radius. */
  enum Kind {
    WALL,
    SEAM,
    CORNER,
    BUMPER,
    PORTAL,
    PAD,
    SWITCH,
    WHEEL,
    /** The mouth of a loop. */
    LOOP,
    /** A wall only while a windmill's blade is in front of it. */
    DOOR,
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

  /** The way out of a ring or an arc is from this point, times this. */
  final double centreX;

  final double centreY;
  final double perRadius;
  final double normalX;
  final double normalY;
  final double top;

  /** How far behind a wall the ball's centre is still in what the wall belongs to. */
  final double depth;

  /** The share of its speed into a solid that the ball gets back. */
  final double bounce;

  /** Null for what belongs to the map. */
  final Fixture fixture;

  /** Null for an edge or a ring. */
  final ArcFace arc;

  /** Null for what is like a plain rail. */
  final SolidRules rules;

  /** What its top is measured from; null where that is height 0. */
  private final ColliderBase colliderBase;

  private final double slack;

  /** What a collider does with the ball; see its fields. */
  record Traits(
      Kind kind,
      double top,
      double bounce,
      Fixture fixture,
      ColliderBase colliderBase,
      SolidRules rules) {
    Traits(Kind kind, double top, double bounce, Fixture fixture, ColliderBase colliderBase) {
      this(kind, top, bounce, fixture, colliderBase, null);
    }

    Traits as(Kind other) {
      return new Traits(other, top, bounce, fixture, colliderBase, rules);
    }
  }

  private Collider(
      Traits traits, Segment line, double radius, Point normal, double depth, ArcFace arc) {
    this.arc = arc;
    rules = traits.rules;
    kind = traits.kind;
    top = traits.top;
    bounce = traits.bounce;
    fixture = traits.fixture;
    colliderBase = traits.colliderBase;
    x = line.from().x();
    y = line.from().y();
    endX = line.to().x();
    endY = line.to().y();
    this.radius = radius;
    centreX = arc == null ? x : arc.centre().x();
    centreY = arc == null ? y : arc.centre().y();
    perRadius = arc == null ? 1 / radius : (arc.hollow() ? -1 : 1) / arc.radius();
    normalX = normal.x();
    normalY = normal.y();
    this.depth = depth;
    slack = kind == Kind.SEAM ? STEP_OVER / 4 : SLACK;
  }

  /** An edge that is set out so far in front of a face. */
  static Collider edge(Traits traits, Segment face, double setOut, double depth) {
    Point normal = face.normal();
    double dx = normal.x() * setOut;
    double dy = normal.y() * setOut;
    Segment line = new Segment(face.from().plus(dx, dy), face.to().plus(dx, dy));
    return new Collider(traits, line, 0, normal, depth, null);
  }

  static Collider seam(Segment line) {
    return new Collider(
        new Traits(Kind.SEAM, Double.POSITIVE_INFINITY, 0, null, null),
        line,
        0,
        line.normal(),
        0,
        null);
  }

  /** A seam that every ray through one of its ends meets, whichever way that is rounded. */
  Collider lengthened() {
    double alongX = Math.signum(endX - x) * Math.abs(normalY) * SLACK / 10;
    double alongY = Math.signum(endY - y) * Math.abs(normalX) * SLACK / 10;
    return seam(
        new Segment(new Point(x - alongX, y - alongY), new Point(endX + alongX, endY + alongY)));
  }

  static Collider ring(Traits traits, Point centre, double radius) {
    return new Collider(traits, new Segment(centre, centre), radius, new Point(0, 0), 0, null);
  }

  static Collider arc(Traits traits, ArcFace face, double depth) {
    Point middle = face.chord().middle();
    double radius = face.chord().length() / 2 + SLACK;
    return new Collider(traits, new Segment(middle, middle), radius, new Point(0, 0), depth, face);
  }

  /** A ring that nothing bounces off, at any height. */
  static Collider disc(Kind kind, Point centre, double radius, Fixture fixture) {
    return ring(new Traits(kind, Double.POSITIVE_INFINITY, 0, fixture, null), centre, radius);
  }

  /** Whether it acts on a ball that gets to it so far along a stretch. */
  boolean acts(BallState ball, MotionStep stretch, double distance) {
    double height = stretch.heightAfter(distance);
    if (colliderBase != null) {
      height = colliderBase.below(ball.x + ball.dx * distance, ball.y + ball.dy * distance, height);
      // A way that bends is nearest to the cup again and again, and the lip has had its say.
      boolean lipped = kind == Kind.CUP && ball.travelled + distance - ball.lippedAt < radius;
      if (lipped || !colliderBase.isOnItsLevel(height)) {
        return false;
      }
    }
    if (rules != null && !rules.stops(ball, ball.t + stretch.secondsFor(distance))) {
      return false;
    }
    if (kind == Kind.PAD || kind == Kind.SWITCH) {
      // A ball that has just come onto one is still on its rim.
      return ball.travelled + distance
          > (kind == Kind.PAD ? ball.thrownAt : ball.pressedAt) + ON_THE_SPOT;
    }
    if (kind == Kind.PORTAL) {
      return ball.findsPortalsOpen();
    }
    if (kind == Kind.DOOR) {
      WindmillFixture windmillFixture = (WindmillFixture) fixture;
      return ball.flying && height > windmillFixture.opening()
          || windmillFixture.blockedAt(ball.clock + ball.t + stretch.secondsFor(distance));
    }
    return height <= top;
  }

  /** Whether a ball at this place is neither over nor under it. */
  boolean reaches(double pointX, double pointY, double z) {
    double height = colliderBase == null ? z : colliderBase.below(pointX, pointY, z);
    return height <= top && (colliderBase == null || colliderBase.isOnItsLevel(height));
  }

  /** Whether it stands in the way of a ball at all times, while the state is this. */
  boolean isSolid(BarrierStates states) {
    return (kind == Kind.WALL || kind == Kind.CORNER || kind == Kind.BUMPER || kind == Kind.WHEEL)
        && (rules == null || rules.isSolidIn(states));
  }

  /** Whether it is solid, and a ball at this place is in it by more than rounding. */
  boolean overlaps(double pointX, double pointY, double z, BarrierStates states) {
    double in = depthOf(pointX, pointY);
    return in > SLACK
        && isSolid(states)
        && (!isEdge() && arc == null || in < depth + SLACK && isBeside(pointX, pointY))
        && reaches(pointX, pointY, z);
  }

  /** How far a point is behind an edge's line, or inside a ring. */
  double depthOf(double pointX, double pointY) {
    if (arc != null) {
      return arc.depthOf(pointX, pointY);
    }
    return isEdge()
        ? -gap(pointX, pointY)
        : radius - Math.sqrt((pointX - x) * (pointX - x) + (pointY - y) * (pointY - y));
  }

  /** The way out of it at a point, which is a unit vector if the point touches it. */
  double outwardX(double pointX) {
    return isEdge() ? normalX : (pointX - centreX) * perRadius;
  }

  double outwardY(double pointY) {
    return isEdge() ? normalY : (pointY - centreY) * perRadius;
  }

  /** How much of an edge is left ahead of a ball that rolls along it. */
  double lengthAhead(BallState ball) {
    double toStart = (x - ball.x) * ball.dx + (y - ball.y) * ball.dy;
    return Math.max(toStart, (endX - ball.x) * ball.dx + (endY - ball.y) * ball.dy);
  }

  boolean isEdge() {
    return radius == 0;
  }

  /** How far in front of an edge a point is. */
  double gap(double pointX, double pointY) {
    return normalX * (pointX - x) + normalY * (pointY - y);
  }

  boolean isBeside(double pointX, double pointY) {
    if (arc != null) {
      return arc.spans(pointX, pointY);
    }
    return (pointX - x) * (endX - x) + (pointY - y) * (endY - y) >= 0
        && (pointX - endX) * (endX - x) + (pointY - endY) * (endY - y) <= 0;
  }

  /** Whether a point is just level with an end of an edge, and so on the face round the corner. */
  boolean isAtEnd(double pointX, double pointY) {
    double fromStart = normalY * (pointX - x) - normalX * (pointY - y);
    double fromEnd = normalY * (pointX - endX) - normalX * (pointY - endY);
    return isEdge() && Math.min(Math.abs(fromStart), Math.abs(fromEnd)) < SLACK;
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
      return arc != null
          ? arc.distanceAlong(fromX, fromY, dx, dy)
          : distanceToRing(fromX, fromY, (x - fromX) * dx + (y - fromY) * dy, startSide);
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
