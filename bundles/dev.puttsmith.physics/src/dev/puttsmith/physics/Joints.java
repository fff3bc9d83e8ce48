package dev.puttsmith.physics;

/**
 * What happens where the ball leaves a patch of contoured ground. Each method returns the shot's
 * outcome, or null when the shot goes on.
 */
final class Joints {
  /** How far past a side a stretch goes, so that every crossing gets the ball on. */
  static final double OVERSHOOT = 1e-6;

  /** A step of this share of the ball's radius is no step. */
  static final double SMOOTH = 0.12;

  /** Ground whose grade falls by less than this at a joint is meant to be rounded. */
  private static final double KINK = 0.2;

  private final Ground ground;
  private final Terrain terrain;
  private final Impacts impacts;
  private final Contours contours;
  private final double radius;
  private final double hopSpeed;

  Joints(Profile profile, Ground ground, Terrain terrain, Impacts impacts, Contours contours) {
    this.ground = ground;
    this.terrain = terrain;
    this.impacts = impacts;
    this.contours = contours;
    radius = profile.get(Constant.BALL_RADIUS);
    hopSpeed = Terrain.hopSpeed(profile);
  }

  /** How far a ball may fly before other ground could have come under it, unseen. */
  double stride(Ball ball) {
    return ground.layered || ball.patch() == ground.abyss ? radius : Collider.MISS;
  }

  /** Takes a ball at the end of a stretch, over this side of its patch, or over none: -1. */
  Outcome pass(Ball ball, int side) {
    if (side >= 0) {
      return cross(ball, side);
    }
    return ball.flying ? lookDown(ball) : null;
  }

  /** A ball in flight that meets a lane's edge from outside is out. */
  private Outcome lookDown(Ball ball) {
    Patch next = ground.under(ball.x, ball.y, ball.z);
    if (next == Patch.NONE || next == ball.patch()) {
      return null;
    }
    double step = next.heightAt(ball.x, ball.y) - ball.z;
    if (step <= 0) {
      ball.setPatch(next);
    }
    return step > 0 && step < 2 * radius && ball.patch() == ground.abyss ? Outcome.OUT : null;
  }

  private Outcome cross(Ball ball, int side) {
    Patch last = ball.patch();
    Patch next = ground.beyond(ball, side);
    double floor = next.heightAt(ball.x, ball.y);
    double step = floor - ball.z;
    if (step > SMOOTH * radius && !terrain.climbs(ball, next, step)) {
      ball.x -= 2 * OVERSHOOT * ball.dx;
      ball.y -= 2 * OVERSHOOT * ball.dy;
      impacts.hitStep(ball, last.inwardX(side), last.inwardY(side));
      contours.touch(ball, last.inwardX(side), last.inwardY(side), Collider.MISS);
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
      terrain.takeOff(ball, grade);
      contours.letGo();
      return null;
    }
    contours.enter(ball, last, -last.inwardX(side), -last.inwardY(side));
    return terrain.arrive(ball, last);
  }
}
