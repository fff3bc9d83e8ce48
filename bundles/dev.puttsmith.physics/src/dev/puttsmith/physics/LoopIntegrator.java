package dev.puttsmith.physics;

import java.util.Arrays;

/**
 * Takes the ball round a loop, in steps whose speed comes from the energy. The track holds it on
 * course, and resists it in proportion to how hard it presses. A ball that falls comes down on the
 * side where it went in.
 */
final class LoopIntegrator {
  /** How far in front of its mouth a loop takes the ball, so that there is ground under it. */
  static final double SET_OUT = 1e-3;

  private static final int STEPS = 48;
  private static final double[] SINES = new double[STEPS + 1];
  private static final double[] COSINES = new double[STEPS + 1];

  /** However rough the track, a ball keeps this share of what it gains on the way down. */
  private static final double LEAST_GAIN = 0.25;

  static {
    Arrays.setAll(SINES, step -> Trig.sinDegrees(360.0 * step / STEPS));
    Arrays.setAll(COSINES, step -> Trig.cosDegrees(360.0 * step / STEPS));
  }

  private final GroundIndex ground;
  private final CollisionResponse collisions;
  private final double ballRadius;
  private final double gravity;
  private final double resistance;

  /** The present ride: its foot, its heading, the way to its other foot, and its radius. */
  private double footX;

  private double footY;
  private double footZ;
  private double aheadX;
  private double aheadY;
  private double shiftX;
  private double shiftY;
  private double radius;

  LoopIntegrator(PhysicsProfile profile, GroundIndex ground, CollisionResponse collisions) {
    this.ground = ground;
    this.collisions = collisions;
    ballRadius = profile.get(PhysicsConstant.BALL_RADIUS);
    gravity = profile.get(PhysicsConstant.GRAVITY);
    resistance = profile.get(PhysicsConstant.FRICTION) / gravity;
  }

  /** A ball that flies in higher than its own size hits the track, and bounces off. */
  void ride(BallState ball, Collider mouth) {
    LoopFixture loop = (LoopFixture) mouth.fixture;
    footZ = ball.patch().heightAt(ball.x, ball.y);
    if (ball.z > footZ + 2 * ballRadius || loop.radius() <= ballRadius) {
      collisions.hitWall(ball, mouth);
      return;
    }
    ball.report(ShotEvent.Kind.LOOP);
    face(ball, loop, mouth);
    ball.flying = false;
    ball.z = footZ;
    ball.speed *= Math.max(0, ball.dx * aheadX + ball.dy * aheadY);
    int step = roll(ball, 0, 1);
    if (step == STEPS) {
      leave(ball, STEPS, 1);
    } else if (step >= STEPS / 3) {
      fallOut(ball, step);
    } else {
      roll(ball, step > STEPS / 4 ? fallOnTrack(ball, step) : step, -1);
      leave(ball, 0, -1);
    }
  }

  private void face(BallState ball, LoopFixture loop, Collider mouth) {
    footX = ball.x;
    footY = ball.y;
    aheadX = -mouth.normalX;
    aheadY = -mouth.normalY;
    double forward =
        aheadX * Trig.sinDegrees(loop.angle()) - aheadY * Trig.cosDegrees(loop.angle());
    shiftX = Math.signum(forward) * (loop.exit().x() - loop.entry().x()) + 2 * SET_OUT * aheadX;
    shiftY = Math.signum(forward) * (loop.exit().y() - loop.entry().y()) + 2 * SET_OUT * aheadY;
    radius = loop.radius() - ballRadius;
  }

  /** Returns the step where the ball is through, turns back, or leaves the track. */
  private int roll(BallState ball, int from, int way) {
    double length = 2 * Math.PI * radius / STEPS;
    int step = from;
    while (step + way >= 0 && step + way <= STEPS) {
      int next = step + way;
      ball.work += step % 2;
      double before = ball.speed * ball.speed;
      double gain =
          2 * GroundPatch.ROLLING_SHARE * gravity * radius * (COSINES[next] - COSINES[step]);
      double load = (before + gain / 2) / radius + gravity * (COSINES[step] + COSINES[next]) / 2;
      double after = before + gain - 2 * resistance * length * Math.max(0, load);
      if (gain < 0 && after <= 0) {
        break;
      }
      double speed = Math.sqrt(Math.max(after, LEAST_GAIN * gain));
      move(ball, next, 2 * length / (ball.speed + speed), 0);
      ball.speed = speed;
      ball.travelled += length;
      step = next;
      if (gain < 0 && after < -gravity * radius * COSINES[step]) {
        break;
      }
    }
    return step;
  }

  /** A ball that leaves a circle at an angle from its top meets it again at three times that. */
  private int fallOnTrack(BallState ball, int from) {
    ball.report(ShotEvent.Kind.LAUNCH);
    int to = STEPS - 3 * from;
    double climb = ball.speed * SINES[from];
    double fall = Math.sqrt(climb * climb + 2 * gravity * radius * (COSINES[to] - COSINES[from]));
    move(ball, to, (climb + fall) / gravity, gravity);
    ball.report(ShotEvent.Kind.LAND);
    // It has to pick up its spin again.
    ball.speed =
        GroundPatch.ROLLING_SHARE * (fall * SINES[to] - ball.speed * COSINES[from] * COSINES[to]);
    return to;
  }

  /** From higher up, it is still in the air when it is back over the mouth. */
  private void fallOut(BallState ball, int from) {
    ball.report(ShotEvent.Kind.LAUNCH);
    double pace = -ball.speed * COSINES[from];
    double climb = ball.speed * SINES[from];
    double drop = Math.sqrt(climb * climb + 2 * gravity * (ball.z - footZ));
    double seconds = Math.min(radius * SINES[from] / pace, (climb + drop) / gravity);
    double z = Math.max(footZ, ball.z + seconds * (climb - gravity * seconds / 2));
    move(ball, footX, footY, z, seconds, gravity);
    ball.flying = true;
    ball.speed = pace;
    ball.climb = climb - gravity * seconds;
    leave(ball, 0, -1);
  }

  private void leave(BallState ball, int step, int way) {
    ball.dx = way * aheadX;
    ball.dy = way * aheadY;
    ball.jumpTo(footX + shiftX * step / STEPS, footY + shiftY * step / STEPS, ground);
  }

  private void move(BallState ball, int step, double seconds, double downward) {
    double share = (double) step / STEPS;
    move(
        ball,
        footX + aheadX * radius * SINES[step] + shiftX * share,
        footY + aheadY * radius * SINES[step] + shiftY * share,
        footZ + radius * (1 - COSINES[step]),
        seconds,
        downward);
  }

  private static void move(
      BallState ball, double x, double y, double z, double seconds, double down) {
    if (ball.recorder != null) {
      ball.recorder.arc(ball, new Point3(x, y, z), seconds, down);
    }
    ball.x = x;
    ball.y = y;
    ball.z = z;
    ball.t += seconds;
  }
}
