package dev.puttsmith.physics;

/**
 * Rolls the ball over contoured ground in chords, each within one patch. Half of a chord's turn is
 * made before it and half after. A ball that the slope presses against a wall, or into a valley,
 * would bounce ever more often, so once its bounces are too low to see it slides along instead.
 */
final class SlopeIntegrator {
  /** As shares of the ball's radius: how far a chord strays, and the lowest bounce off a wall. */
  private static final double SAG = 0.1;

  private static final double LEAST_BOUNCE = 0.02;

  /** The share of its speed by which the ball's velocity may change in one chord. */
  private static final double CHANGE = 0.5;

  private static final double LEAST_SECONDS = 0.04;

  /** A ball heads straight up or down a slope if less than this share of the pull is sideways. */
  private static final double STRAIGHT = 1e-3;

  /** How far a ball slides on the tangent of something round, as a share of that one's radius. */
  private static final double ON_A_TANGENT = 0.15;

  private final double pull;
  private final double radius;

  /** The acceleration that slope and wind give the ball. */
  private double pullX;

  private double pullY;

  /** The seconds of the present chord whose turn has been made; negative if it has none to make. */
  private double turned;

  /**
   * Whether the ball has just touched a line, the normal to the ball, and the wall if it is one.
   */
  private boolean touching;

  private double normalX;
  private double normalY;
  private Collider wall;
  private double reach;
  private double touchedAt;
  private boolean sliding;

  SlopeIntegrator(PhysicsProfile profile) {
    pull = GroundPatch.ROLLING_SHARE * profile.get(PhysicsConstant.GRAVITY);
    radius = profile.get(PhysicsConstant.BALL_RADIUS);
  }

  void clearContacts() {
    touching = false;
    sliding = false;
  }

  /** Takes note that the ball has just bounced off a solid. */
  void noteContact(BallState ball, Collider solid) {
    if (solid.isEdge()) {
      noteContact(ball, solid.normalX, solid.normalY, 0);
      wall = solid;
    } else if (solid.arc != null && ball.guidedFor > 0) {
      double side = solid.outwardX(ball.x) * ball.dy < solid.outwardY(ball.y) * ball.dx ? -1 : 1;
      noteContact(ball, side * ball.dy, -side * ball.dx, ball.guidedFor);
    } else {
      noteContact(
          ball,
          solid.outwardX(ball.x),
          solid.outwardY(ball.y),
          ON_A_TANGENT * (solid.arc == null ? solid.radius : solid.arc.radius()));
    }
  }

  /** The same for the side of a gate. */
  void noteContact(BallState ball, GateCollider gate) {
    double side = gate.across(ball.x - gate.x, ball.y - gate.y) < 0 ? -1 : 1;
    noteContact(ball, -gate.axisY * side, gate.axisX * side, radius);
  }

  /** The same for a line that goes on for so far either way. */
  void noteContact(BallState ball, double newNormalX, double newNormalY, double newReach) {
    touching = true;
    sliding = false;
    normalX = newNormalX;
    normalY = newNormalY;
    reach = newReach;
    touchedAt = ball.travelled;
    wall = null;
  }

  /** Takes note that the ball has come from another patch, over a side with this outward normal. */
  void enter(BallState ball, GroundPatch last, double outX, double outY) {
    if (sliding && wall != null) {
      return;
    }
    clearContacts();
    if (last.grade(outX, outY) < 0 && ball.patch().grade(outX, outY) > 0) {
      noteContact(ball, outX, outY, Collider.MISS);
    }
  }

  /**
   * Aims the ball along its next chord, and sets the stretch to that.
   *
   * @return whether it stops at the end
   */
  boolean plan(BallState ball, MotionStep stretch) {
    GroundPatch patch = ball.patch();
    turned = -1;
    if (!patch.sloped && !ball.isPushed()) {
      clearContacts();
      stretch.set(ball.speed * ball.speed * patch.rollPerSpeedSquared, ball.speed, patch.friction);
      stretch.setHeights(ball.z, 0, 0);
      return true;
    }
    feelPull(ball);
    double back = touching ? secondsUntilBack(ball) : Collider.MISS;
    if (sliding) {
      return slide(ball, stretch);
    }
    touching = false;
    double forward = pullX * ball.dx + pullY * ball.dy;
    double sideways = Math.abs(pullY * ball.dx - pullX * ball.dy);
    double seconds = Collider.MISS;
    if (sideways > STRAIGHT * Math.abs(forward)) {
      double change = sideways + Math.abs(patch.friction - forward);
      seconds = Math.min(back, Math.max(LEAST_SECONDS, CHANGE * ball.speed / change));
      if (sideways * seconds * seconds > 8 * SAG * radius) {
        seconds = Math.sqrt(8 * SAG * radius / sideways);
      }
      if ((patch.friction - forward) * seconds < ball.speed) {
        double ahead = patch.distanceOut(ball);
        turned = (ahead < ball.speed * seconds ? ahead / ball.speed : seconds) / 2;
        turn(ball, turned);
      }
    }
    boolean stops = head(ball, stretch);
    if (turned >= 0 && stretch.brake * seconds < stretch.pace) {
      stretch.length = stretch.distanceIn(seconds);
      return false;
    }
    return stops;
  }

  /**
   * Makes the rest of the turn of a chord that has taken this long.
   *
   * @param side that of its patch which the ball has reached, and must still cross; else -1
   */
  void finish(BallState ball, double seconds, int side) {
    if (turned >= 0) {
      double dx = ball.dx;
      double dy = ball.dy;
      turn(ball, seconds - turned);
      GroundPatch patch = ball.patch();
      if (side >= 0 && patch.inwardX(side) * ball.dx + patch.inwardY(side) * ball.dy >= 0) {
        ball.dx = dx;
        ball.dy = dy;
      }
    }
  }

  /** Heads a ball that has stopped the way it is pulled, and returns whether it rolls again. */
  boolean startsRolling(BallState ball) {
    if (ball.travelled - ball.restartedAt <= GroundResponse.JITTER * radius) {
      return false;
    }
    feelPull(ball);
    double held = sliding ? pullX * normalX + pullY * normalY : 0;
    ball.setVelocity(pullX - held * normalX, pullY - held * normalY);
    boolean beatsFriction = ball.speed > ball.patch().friction;
    ball.speed = 0;
    ball.restartedAt = ball.travelled;
    return beatsFriction;
  }

  private void feelPull(BallState ball) {
    pullX = ball.forceX - pull * ball.patch().slopeX;
    pullY = ball.forceY - pull * ball.patch().slopeY;
  }

  /**
   * Nearly the time until the ball is back at the line that it has touched; a longer chord would
   * head into that. It also decides whether the ball slides.
   */
  private double secondsUntilBack(BallState ball) {
    double pressed = -(pullX * normalX + pullY * normalY);
    double away = ball.speed * (ball.dx * normalX + ball.dy * normalY);
    sliding =
        pressed > 0 && lineAhead(ball) > 0 && away * away <= 2 * pressed * LEAST_BOUNCE * radius;
    return pressed > 0 && away > 0 ? 1.9 * away / pressed : Collider.MISS;
  }

  private double lineAhead(BallState ball) {
    if (wall == null) {
      return reach - (ball.travelled - touchedAt);
    }
    return wall.lengthAhead(ball);
  }

  private boolean slide(BallState ball, MotionStep stretch) {
    double along = ball.dx * normalY - ball.dy * normalX;
    double side = along < 0 || along == 0 && pullX * normalY < pullY * normalX ? -1 : 1;
    ball.speed *= Math.abs(along);
    ball.dx = side * normalY + BallState.LEAST_REBOUND * normalX;
    ball.dy = -side * normalX + BallState.LEAST_REBOUND * normalY;
    boolean stops = head(ball, stretch);

    double left = Math.max(0, lineAhead(ball)) + PatchTransitions.OVERSHOOT;
    if (left < stretch.length) {
      stretch.length = left;
      return false;
    }
    return stops;
  }

  /** Sets the stretch straight on, as far as the ball would roll; returns whether it would stop. */
  private boolean head(BallState ball, MotionStep stretch) {
    double grade = ball.patch().grade(ball.dx, ball.dy);
    double shrink = 1 / (1 + grade * grade);
    double pace = ball.speed * Math.sqrt(shrink);
    double brake = (ball.patch().friction - pullX * ball.dx - pullY * ball.dy) * shrink;
    stretch.set(brake > 0 ? pace * pace / (2 * brake) : Collider.MISS, pace, brake);
    stretch.setHeights(ball.z, grade, 0);
    return brake > 0;
  }

  /** However slow the ball is, it turns no further than to where it is pulled. */
  private void turn(BallState ball, double seconds) {
    double forward = pullX * ball.dx + pullY * ball.dy;
    double sideways = pullY * ball.dx - pullX * ball.dy;
    double utmost =
        Math.abs(seconds) * (forward > Math.abs(sideways) ? forward : Math.abs(sideways));
    // Half of the turn has the tangent aside / ahead, from which the whole follows with no root.
    double aside = sideways * seconds;
    double ahead = 2 * (ball.speed > utmost ? ball.speed : utmost);
    double squares = ahead * ahead + aside * aside;
    if (squares > Double.MIN_NORMAL) {
      double cosine = (ahead * ahead - aside * aside) / squares;
      double sine = 2 * ahead * aside / squares;
      double dx = ball.dx * cosine - ball.dy * sine;
      ball.dy = ball.dy * cosine + ball.dx * sine;
      ball.dx = dx;
    }
  }
}
