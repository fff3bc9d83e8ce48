package dev.puttsmith.physics;

import java.util.List;

/**
 * Takes a ball over water on a platform, in small steps of time. It rolls on the deck as on green.
 * One that stops there rides to the end of the run, and is rolled off ahead.
 */
final class PlatformIntegrator {
  private static final double STEP_SECONDS = 1.0 / 60;
  private static final int STEP_WORK = 2;

  /** How far beyond the deck a ball is rolled off, in its own radii. */
  private static final double ASHORE = 5;

  private final List<PlatformFixture> platforms;
  private final GroundIndex ground;
  private final FreeSpaceFinder freeSpace;
  private final double friction;
  private final double radius;
  private final double bounce;
  private final double timeLimit;

  PlatformIntegrator(PhysicsScene scene, GroundIndex ground, FreeSpaceFinder freeSpace) {
    platforms = scene.platforms;
    this.ground = ground;
    this.freeSpace = freeSpace;
    friction = scene.profile().get(PhysicsConstant.FRICTION);
    radius = scene.profile().get(PhysicsConstant.BALL_RADIUS);
    bounce = scene.profile().get(PhysicsConstant.RAIL_BOUNCE);
    timeLimit = scene.profile().get(PhysicsConstant.TIME_LIMIT);
  }

  /** Takes a ball that has come to water, and returns whether platforms have brought it ashore. */
  boolean ferry(BallState ball) {
    PlatformFixture deck = under(ball);
    if (deck != null) {
      ball.flying = false;
      ball.report(ShotEvent.Kind.PLATFORM);
    }
    while (deck != null && ball.patch().surface == Surface.WATER && ball.t < timeLimit) {
      step(ball, deck);
      deck = under(ball);
    }
    ball.speed = Math.max(ball.speed, Collider.SLACK);
    return ball.patch().playable;
  }

  private PlatformFixture under(BallState ball) {
    for (PlatformFixture platform : platforms) {
      Point middle = platform.centreAt(ball.clock + ball.t);
      Point axis = new Point(0, 0).towards(platform.heading(), 1, 0);
      double x = ball.x - middle.x();
      double y = ball.y - middle.y();
      // The ball bridges a gap as wide as its radius.
      if (Math.abs(x * axis.x() + y * axis.y()) <= platform.length() / 2 + radius
          && Math.abs(y * axis.x() - x * axis.y()) <= platform.width() / 2) {
        return platform;
      }
    }
    return null;
  }

  private void step(BallState ball, PlatformFixture deck) {
    double now = ball.clock + ball.t;
    double seconds = Math.min(STEP_SECONDS, radius / 2 / Math.max(ball.speed, radius));
    double speed = Math.max(0, ball.speed - friction * seconds);
    double rolled = (ball.speed + speed) / 2 * seconds;
    Point before = deck.centreAt(now);
    Point after = deck.centreAt(now + seconds);
    Point from = new Point(ball.x, ball.y);
    Point to =
        from.plus(
            after.x() - before.x() + ball.dx * rolled, after.y() - before.y() + ball.dy * rolled);
    Collider solid = freeSpace.overlapping(to.x(), to.y(), ball.z);
    ball.speed = speed;
    if (solid != null) {
      bounceOff(ball, solid, to);
      to = from;
    }
    if (ball.recorder != null) {
      ball.recorder.glide(ball.t, seconds, from, to, ball.z);
    }
    ball.t += seconds;
    ball.travelled += from.distanceTo(to);
    ball.work += STEP_WORK;
    ball.jumpTo(to.x(), to.y(), ground);
    long half = (long) Math.floor(deck.degreesAt(now + seconds) / 180);
    if (speed == 0 && half != (long) Math.floor(deck.degreesAt(now) / 180)) {
      rollOff(ball, deck, half % 2 == 0 ? deck.heading() + 180 : deck.heading());
    }
  }

  private void bounceOff(BallState ball, Collider solid, Point at) {
    Point out =
        new Point(0, 0).towards(Trig.bearing(solid.outwardX(at.x()), solid.outwardY(at.y())), 1, 0);
    if (ball.speed > 0 && out.x() * ball.dx + out.y() * ball.dy < 0) {
      ball.report(ShotEvent.Kind.WALL);
      ball.bounce(out.x(), out.y(), bounce);
    }
  }

  private void rollOff(BallState ball, PlatformFixture deck, double heading) {
    ball.aim(heading);
    Point middle = deck.centreAt(ball.clock + ball.t);
    double toMiddle = (middle.x() - ball.x) * ball.dx + (middle.y() - ball.y) * ball.dy;
    ball.speed =
        Math.sqrt(2 * friction * Math.max(0, toMiddle + deck.length() / 2 + ASHORE * radius));
  }
}
