package dev.puttsmith.physics;

/**
 * What the ground does to the ball: at a seam, in a landing and when it stops. Each method returns
 * the shot's outcome, or null when the shot goes on.
 */
final class Terrain {
  /** Heights and grades that differ by less are the same. */
  private static final double LEVEL = 1e-7;

  /** As shares of the ball's radius: the highest step it climbs, and the lowest hop it makes. */
  static final double STEP = 0.5;

  private static final double HOP = 0.15;

  /** A slope that has moved the ball less than this share of its radius has nowhere to take it. */
  static final double JITTER = 0.01;

  private final Ground ground;
  private final Room room;
  private final Relocator relocator;
  private final Impacts impacts;
  private final Throws pads;
  private final boolean exitsFit;
  private final double radius;
  private final double gravity;
  private final double railHeight;
  private final double landingCarry;
  private final double hopSpeed;

  Terrain(
      Scene scene, Ground ground, Room room, Relocator relocator, Impacts impacts, Throws pads) {
    Profile profile = scene.profile();
    exitsFit = scene.exitsFit;
    this.pads = pads;
    this.ground = ground;
    this.room = room;
    this.relocator = relocator;
    this.impacts = impacts;
    radius = profile.get(Constant.BALL_RADIUS);
    gravity = profile.get(Constant.GRAVITY);
    railHeight = profile.get(Constant.RAIL_HEIGHT);
    landingCarry = profile.get(Constant.LANDING_CARRY);
    hopSpeed = hopSpeed(profile);
  }

  /** The least upward speed with which a ball leaves the ground. */
  static double hopSpeed(Profile profile) {
    return Math.sqrt(2 * profile.get(Constant.GRAVITY) * HOP * profile.get(Constant.BALL_RADIUS));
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
      impacts.hitStep(ball, seam.normalX, seam.normalY);
      return null;
    }
    ball.x = x;
    ball.y = y;
    ball.setPatch(next);
    return ball.flying ? null : rollOn(ball, last, step);
  }

  /** Lifts a rolling ball up a low step if it has the speed, which it pays with. */
  boolean climbs(Ball ball, Patch next, double step) {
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
      takeOff(ball, grade);
      return null;
    }
    return arrive(ball, last);
  }

  /** Sends a rolling ball into the air, from ground that rises so much ahead. */
  void takeOff(Ball ball, double grade) {
    ball.report(ShotEvent.Kind.LAUNCH);
    ball.flying = true;
    ball.speed /= Math.sqrt(1 + grade * grade);
    ball.climb = grade * ball.speed;
  }

  /** Takes a ball that has rolled onto its patch from another. */
  Outcome arrive(Ball ball, Patch last) {
    Patch next = ball.patch();
    ball.z = next.heightAt(ball.x, ball.y);
    if (next.surface != last.surface) {
      reportSurface(ball);
    }
    return lostOn(next);
  }

  Outcome land(Ball ball) {
    ball.z = ball.patch().heightAt(ball.x, ball.y);
    Outcome lost = makeRoom(ball);
    if (lost != null) {
      return lost;
    }
    ball.report(ShotEvent.Kind.LAND);
    Collider disc = room.discUnder(ball);
    rebound(ball, disc == null ? ball.patch().bounce : 0);
    if (disc != null) {
      return enter(ball, disc);
    }
    if (!ball.flying) {
      reportSurface(ball);
    }
    return null;
  }

  /** Takes a ball that has come onto a portal or a pad. */
  Outcome enter(Ball ball, Collider disc) {
    if (disc.fixture instanceof Portal portal) {
      impacts.teleport(ball, portal);
      return exitsFit ? null : makeRoom(ball);
    }
    pads.launch(ball, (Launcher) disc.fixture);
    return null;
  }

  /** For a ball that has come down, or out of a portal, wherever that may be. */
  private Outcome makeRoom(Ball ball) {
    return ball.patch().playable && !relocator.freeFromSolids(ball)
        ? Outcome.OUT
        : lostOn(ball.patch());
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
    if ((patch.steep || ball.blown)
        && ball.travelled - ball.restartedAt > JITTER * radius
        && setsOff(ball, patch)) {
      ball.restartedAt = ball.travelled;
      ball.speed = 0;
      return null;
    }
    return room.isOverCup(ball.x, ball.y) ? Outcome.HOLED : Outcome.REST;
  }

  /** Heads a ball the way that slope and wind pull it, and returns whether they beat friction. */
  private boolean setsOff(Ball ball, Patch patch) {
    if (!ball.blown) {
      ball.setVelocity(-patch.slopeX, -patch.slopeY);
      return true;
    }
    double pull = Patch.ROLLING_SHARE * gravity;
    ball.setVelocity(ball.windX - pull * patch.slopeX, ball.windY - pull * patch.slopeY);
    boolean beaten = ball.speed > patch.friction + LEVEL;
    ball.speed = 0;
    return beaten && !room.isOverCup(ball.x, ball.y);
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
