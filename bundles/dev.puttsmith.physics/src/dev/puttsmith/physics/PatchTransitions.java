package dev.puttsmith.physics;

/**
 * What happens where the ball leaves a patch of contoured ground. Each method returns the shot's
 * outcome, or null when the shot goes on.
 */
final class PatchTransitions {
  /** How far past a side a stretch goes, so that every crossing gets the ball on. */
  static final double OVERSHOOT = 1e-6;

  /** A step of this share of the ball's radius is no step. */
  static final double SMOOTH = 0.12;

  /** Ground whose grade falls by less than this at a joint is meant to be rounded. */
  private static final double KINK = 0.2;

  private final GroundIndex ground;
  private final GroundResponse groundResponse;
  private final CollisionResponse collisions;
  private final SlopeIntegrator slopeIntegrator;
  private final double radius;
  private final double hopSpeed;

  PatchTransitions(
      PhysicsProfile profile,
      GroundIndex ground,
      GroundResponse groundResponse,
      CollisionResponse collisions,
      SlopeIntegrator slopeIntegrator) {
    this.ground = ground;
    this.groundResponse = groundResponse;
    this.collisions = collisions;
    this.slopeIntegrator = slopeIntegrator;
    radius = profile.get(PhysicsConstant.BALL_RADIUS);
    hopSpeed = GroundResponse.hopSpeed(profile);
  }

  /** How far a ball may fly before other ground could have come under it, unseen. */
  double safeFlightDistance(BallState ball) {
    return ground.layered || ball.patch() == ground.abyss ? radius : Collider.MISS;
  }

  /** Takes a ball at the end of a stretch, over this side of its patch, or over none: -1. */
  ShotOutcome pass(BallState ball, int side) {
    if (side >= 0) {
      return cross(ball, side);
    }
    return ball.flying ? lookDown(ball) : null;
  }

  /** A ball in flight that meets a lane's edge from outside is out. */
  private ShotOutcome lookDown(BallState ball) {
    GroundPatch next = ground.under(ball.x, ball.y, ball.z);
    if (next == GroundPatch.NONE || next == ball.patch()) {
      return null;
    }
    double step = next.heightAt(ball.x, ball.y) - ball.z;
    if (step <= 0) {
      ball.setPatch(next);
    }
    return step > 0 && step < 2 * radius && ball.patch() == ground.abyss ? ShotOutcome.OUT : null;
  }

  private ShotOutcome cross(BallState ball, int side) {
    GroundPatch last = ball.patch();
    GroundPatch next = ground.beyond(ball, side);
    double floor = next.heightAt(ball.x, ball.y);
    double step = floor - ball.z;
    if (step > SMOOTH * radius && !groundResponse.climbs(ball, next, step)) {
      ball.x -= 2 * OVERSHOOT * ball.dx;
      ball.y -= 2 * OVERSHOOT * ball.dy;
      collisions.hitStep(ball, last.inwardX(side), last.inwardY(side));
      slopeIntegrator.noteContact(ball, last.inwardX(side), last.inwardY(side), Collider.MISS);
      return null;
    }
    ball.setPatch(next);
    if (ball.flying) {
      ball.z = Math.max(ball.z, floor);
      return null;
    }
    double grade = last.grade(ball.dx, ball.dy);
    double kink = grade - next.grade(ball.dx, ball.dy);
    if (step < -SMOOTH * radius || kink > KINK && kink * ball.speed > hopSpeed) {
      ball.z = Math.max(ball.z, floor);
      groundResponse.takeOff(ball, grade);
      slopeIntegrator.clearContacts();
      return null;
    }
    slopeIntegrator.enter(ball, last, -last.inwardX(side), -last.inwardY(side));
    return groundResponse.arrive(ball, last);
  }
}
