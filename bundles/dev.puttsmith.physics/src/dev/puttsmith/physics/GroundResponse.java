package dev.puttsmith.physics;

/**
 * What the ground does to the ball: at a seam, in a landing and when it stops. Each method returns
 * the shot's outcome, or null when the shot goes on.
 */
final class GroundResponse {
  /** Heights and grades that differ by less are the same. */
  private static final double LEVEL = 1e-7;

  /** As shares of the ball's radius: the highest step it climbs, and the lowest hop it makes. */
  static final double STEP = 0.5;

  private static final double HOP = 0.15;

  /** A slope that has moved the ball less than this share of its radius has nowhere to take it. */
  static final double JITTER = 0.01;

  private final GroundIndex ground;
  private final FreeSpaceFinder freeSpace;
  private final BallRelocator relocator;
  private final CollisionResponse collisions;
  private final LaunchResponse pads;
  private final MouthResponse mouths;
  private final boolean exitsFit;
  private final double radius;
  private final double gravity;
  private final double railHeight;
  private final double landingCarry;
  private final double hopSpeed;

  GroundResponse(
      PhysicsScene scene,
      GroundIndex ground,
      FreeSpaceFinder freeSpace,
      BallRelocator relocator,
      CollisionResponse collisions,
      LaunchResponse pads) {
    PhysicsProfile profile = scene.profile();
    exitsFit = scene.exitsFit;
    this.pads = pads;
    mouths = new MouthResponse(scene, ground);
    this.ground = ground;
    this.freeSpace = freeSpace;
    this.relocator = relocator;
    this.collisions = collisions;
    radius = profile.get(PhysicsConstant.BALL_RADIUS);
    gravity = profile.get(PhysicsConstant.GRAVITY);
    railHeight = profile.get(PhysicsConstant.RAIL_HEIGHT);
    landingCarry = profile.get(PhysicsConstant.LANDING_CARRY);
    hopSpeed = hopSpeed(profile);
  }

  /** The least upward speed with which a ball leaves the ground. */
  static double hopSpeed(PhysicsProfile profile) {
    return Math.sqrt(
        2 * profile.get(PhysicsConstant.GRAVITY) * HOP * profile.get(PhysicsConstant.BALL_RADIUS));
  }

  ShotOutcome cross(BallState ball, Collider seam) {
    if (ball.isPushed() && seam.isAtEnd(ball.x, ball.y)) {
      // Where seams meet, it goes over all of them at once.
      ball.x += 2 * Collider.SLACK * ball.dx;
      ball.y += 2 * Collider.SLACK * ball.dy;
    }
    double beyond =
        Math.max(seam.gap(ball.x, ball.y), -Collider.STEP_OVER / 2) + Collider.STEP_OVER;
    double x = ball.x - seam.normalX * beyond;
    double y = ball.y - seam.normalY * beyond;
    GroundPatch last = ball.patch();
    GroundPatch next = ground.at(x, y);
    if (last == GroundPatch.NONE && next != last && ball.z < railHeight) {
      return ShotOutcome.OUT;
    }
    double step = next.heightAt(x, y) - ball.z;
    if (step > LEVEL && !climbs(ball, next, step)) {
      ball.x = x + seam.normalX * 2 * Collider.STEP_OVER;
      ball.y = y + seam.normalY * 2 * Collider.STEP_OVER;
      collisions.hitStep(ball, seam.normalX, seam.normalY);
      return null;
    }
    ball.x = x;
    ball.y = y;
    ball.setPatch(next);
    return ball.flying ? null : rollOn(ball, last, step);
  }

  /** Lifts a rolling ball up a low step if it has the speed, which it pays with. */
  boolean climbs(BallState ball, GroundPatch next, double step) {
    double left = ball.speed * ball.speed - 2 * gravity * step;
    if (ball.flying || !next.playable || step > STEP * radius || left <= 0) {
      return false;
    }
    ball.speed = Math.sqrt(left);
    return true;
  }

  private ShotOutcome rollOn(BallState ball, GroundPatch last, double step) {
    GroundPatch next = ball.patch();
    double grade = last.grade(ball.dx, ball.dy);
    if (step < -LEVEL
        || step <= LEVEL && grade > next.grade(ball.dx, ball.dy) + LEVEL && next.sloped) {
      takeOff(ball, grade);
      return null;
    }
    return arrive(ball, last);
  }

  /** Sends a rolling ball into the air, from ground that rises so much ahead. */
  void takeOff(BallState ball, double grade) {
    ball.report(ShotEvent.Kind.LAUNCH);
    ball.flying = true;
    ball.speed /= Math.sqrt(1 + grade * grade);
    ball.climb = grade * ball.speed;
  }

  /** Takes a ball that has rolled onto its patch from another. */
  ShotOutcome arrive(BallState ball, GroundPatch last) {
    GroundPatch next = ball.patch();
    ball.z = next.heightAt(ball.x, ball.y);
    if (next.surface != last.surface) {
      reportSurface(ball);
    }
    return lostOn(next);
  }

  ShotOutcome land(BallState ball) {
    ball.z = ball.patch().heightAt(ball.x, ball.y);
    ShotOutcome lost = makeRoom(ball);
    if (lost != null) {
      return lost;
    }
    ball.report(ShotEvent.Kind.LAND);
    Collider disc = freeSpace.discUnder(ball);
    rebound(ball, disc == null ? ball.patch().bounce : 0);
    if (disc != null) {
      return enter(ball, disc);
    }
    if (!ball.flying) {
      reportSurface(ball);
    }
    return null;
  }

  /** Takes a ball that has come onto a disc in the ground. */
  ShotOutcome enter(BallState ball, Collider disc) {
    if (disc.fixture instanceof PortalFixture portal) {
      mouths.teleport(ball, portal);
      return exitsFit ? null : makeRoom(ball);
    } else if (disc.fixture instanceof PipeFixture pipe) {
      mouths.runThrough(ball, pipe);
      return makeRoom(ball);
    } else if (disc.fixture instanceof SwitchFixture pressed) {
      mouths.press(ball, pressed);
    } else {
      pads.launch(ball, (BouncePadFixture) disc.fixture);
    }
    return null;
  }

  /** For a ball that has come down, or out of a portal, wherever that may be. */
  private ShotOutcome makeRoom(BallState ball) {
    return ball.patch().playable && !relocator.freeFromSolids(ball)
        ? ShotOutcome.OUT
        : lostOn(ball.patch());
  }

  private void rebound(BallState ball, double restitution) {
    GroundPatch patch = ball.patch();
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

  ShotOutcome stop(BallState ball) {
    GroundPatch patch = ball.patch();
    if ((patch.steep || ball.isPushed())
        && ball.travelled - ball.restartedAt > JITTER * radius
        && setsOff(ball, patch)) {
      ball.restartedAt = ball.travelled;
      ball.speed = 0;
      return null;
    }
    return freeSpace.isOverCup(ball.x, ball.y) ? ShotOutcome.HOLED : ShotOutcome.REST;
  }

  /** Heads a ball the way that slope and wind pull it, and returns whether they beat friction. */
  private boolean setsOff(BallState ball, GroundPatch patch) {
    if (!ball.isPushed()) {
      ball.setVelocity(-patch.slopeX, -patch.slopeY);
      return true;
    }
    double pull = GroundPatch.ROLLING_SHARE * gravity;
    ball.setVelocity(ball.forceX - pull * patch.slopeX, ball.forceY - pull * patch.slopeY);
    boolean beaten = ball.speed > patch.friction + LEVEL;
    ball.speed = 0;
    return beaten && !freeSpace.isOverCup(ball.x, ball.y);
  }

  private static void reportSurface(BallState ball) {
    if (ball.patch().surface == Surface.SAND) {
      ball.report(ShotEvent.Kind.SAND);
    } else if (ball.patch().surface == Surface.RAMP) {
      ball.report(ShotEvent.Kind.RAMP);
    }
  }

  private static ShotOutcome lostOn(GroundPatch patch) {
    if (patch.playable) {
      return null;
    }
    return patch.surface == Surface.WATER ? ShotOutcome.WATER : ShotOutcome.OUT;
  }
}
