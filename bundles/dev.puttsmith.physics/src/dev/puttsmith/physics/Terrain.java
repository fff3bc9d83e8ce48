package dev.puttsmith.physics;

/**
 * What the ground does to the ball: at a seam, in a landing and when it stops. Each method returns
 * the shot's outcome, or null when the shot goes on.
 */
final class Terrain {
  /** Heights and grades that differ by less are the same. */
  private static final double LEVEL = 1e-7;

  /** As shares of the ball's radius: the highest step it climbs, and the lowest hop it makes. */
  private static final double STEP = 0.5;

  private static final double HOP = 0.15;

  /** A slope that has moved the ball less than this share of its radius has nowhere to take it. */
  private static final double JITTER = 0.01;

  private final Ground ground;
  private final Room room;
  private final Impacts impacts;
  private final double radius;
  private final double gravity;
  private final double railHeight;
  private final double landingBounce;
  private final double landingCarry;
  private final double hopSpeed;

  Terrain(Profile profile, Ground ground, Room room, Impacts impacts) {
    this.ground = ground;
    this.room = room;
    this.impacts = impacts;
    radius = profile.get(Constant.BALL_RADIUS);
    gravity = profile.get(Constant.GRAVITY);
    railHeight = profile.get(Constant.RAIL_HEIGHT);
    landingBounce = profile.get(Constant.LANDING_BOUNCE);
    landingCarry = profile.get(Constant.LANDING_CARRY);
    hopSpeed = Math.sqrt(2 * gravity * HOP * radius);
  }

  Outcome cross(Ball ball, Collider seam) {
    double beyond = seam.gap(ball.x, ball.y) + Collider.STEP_OVER;
    double x = ball.x - seam.normalX * beyond;
    double y = ball.y - seam.normalY * beyond;
    Patch last = ball.patch();
    Patch next = ground.at(x, y);
    if (last == Patch.NONE && next != last && ball.z < railHeight) {
      return Outcome.OUT;
    }
    double step = next.heightAt(x, y) - ball.z;
    if (step > LEVEL && !climbs(ball, next, step)) {
      ball.x = x + seam.normalX * 2 * Collider.STEP_OVER;
      ball.y = y + seam.normalY * 2 * Collider.STEP_OVER;
      impacts.hitWall(ball, seam.normalX, seam.normalY);
      return null;
    }
    ball.x = x;
    ball.y = y;
    ball.setPatch(next);
    return ball.flying ? null : rollOn(ball, last, step);
  }

  /** Lifts a rolling ball up a low step if it has the speed, which it pays with. */
  private boolean climbs(Ball ball, Patch next, double step) {
    double left = ball.speed * ball.speed - 2 * gravity * step;
    if (ball.flying || !next.playable || step > STEP * radius || left <= 0) {
      return false;
    }
    ball.speed = Math.sqrt(left);
    return true;
  }

  private Outcome rollOn(Ball ball, Patch last, double step) {
    Patch next = ball.patch();
    double grade = last.grade(ball.dx, ball.dy);
    if (step < -LEVEL
        || step <= LEVEL && grade > next.grade(ball.dx, ball.dy) + LEVEL && next.sloped) {
      ball.report(ShotEvent.Kind.LAUNCH);
      ball.flying = true;
      ball.speed /= Math.sqrt(1 + grade * grade);
      ball.climb = grade * ball.speed;
      return null;
    }
    ball.z = next.heightAt(ball.x, ball.y);
    if (next.surface != last.surface) {
      reportSurface(ball);
    }
    return lostOn(next);
  }

  Outcome land(Ball ball) {
    ball.z = ball.patch().heightAt(ball.x, ball.y);
    if (ball.patch().playable && !room.freeFromSolids(ball)) {
      return Outcome.OUT;
    }
    if (!ball.patch().playable) {
      return lostOn(ball.patch());
    }
    ball.report(ShotEvent.Kind.LAND);
    Collider portal = room.portalAt(ball.x, ball.y);
    rebound(ball, portal != null || ball.patch().surface == Surface.SAND ? 0 : landingBounce);
    if (portal != null) {
      impacts.teleport(ball, portal);
    } else if (!ball.flying) {
      reportSurface(ball);
    }
    return null;
  }

  private void rebound(Ball ball, double restitution) {
    Patch patch = ball.patch();
    double upZ = 1 / Math.sqrt(1 + patch.slopeX * patch.slopeX + patch.slopeY * patch.slopeY);
    double upX = -patch.slopeX * upZ;
    double upY = -patch.slopeY * upZ;
    double impact = -(ball.speed * (ball.dx * upX + ball.dy * upY) + ball.climb * upZ);
    double carry = impact > hopSpeed ? landingCarry : 1;
    double hop = impact * restitution > hopSpeed ? impact * restitution : 0;
    double lift = impact * carry + hop;
    ball.climb = ball.climb * carry + lift * upZ;
    ball.setVelocity(
        ball.speed * ball.dx * carry + lift * upX, ball.speed * ball.dy * carry + lift * upY);
    if (hop == 0) {
      ball.flying = false;
      ball.speed = Math.sqrt(ball.speed * ball.speed + ball.climb * ball.climb);
      ball.z = patch.heightAt(ball.x, ball.y);
    }
  }

  Outcome stop(Ball ball) {
    Patch patch = ball.patch();
    if (patch.steep && ball.travelled - ball.restartedAt > JITTER * radius) {
      ball.restartedAt = ball.travelled;
      ball.setVelocity(-patch.slopeX, -patch.slopeY);
      ball.speed = 0;
      return null;
    }
    return room.isOverCup(ball.x, ball.y) ? Outcome.HOLED : Outcome.REST;
  }

  private static void reportSurface(Ball ball) {
    if (ball.patch().surface == Surface.SAND) {
      ball.report(ShotEvent.Kind.SAND);
    } else if (ball.patch().surface == Surface.RAMP) {
      ball.report(ShotEvent.Kind.RAMP);
    }
  }

  private static Outcome lostOn(Patch patch) {
    if (patch.playable) {
      return null;
    }
    return patch.surface == Surface.WATER ? Outcome.WATER : Outcome.OUT;
  }
}
