package dev.puttsmith.physics;

/**
 * Moves the ball between collisions. On flat ground and in the air one step has a closed form;
 * across a slope or a wind the curve is followed in short chords, whose speed comes from the
 * energy.
 */
final class MotionIntegrator {
  private static final double RADIANS_A_CHORD = 0.03;
  private static final double LEAST_CHORD_SECONDS = 0.01;

  /** A ball that drops straight down is given this speed, so that distance still measures time. */
  private static final double LEAST_PACE = 1e-6;

  private final double gravity;
  private final double pull;

  MotionIntegrator(PhysicsProfile profile) {
    gravity = profile.get(PhysicsConstant.GRAVITY);
    pull = GroundPatch.ROLLING_SHARE * gravity;
  }

  /**
   * Sets the longest stretch that the ball can travel in a straight line.
   *
   * @return whether it stops or lands at the end
   */
  boolean plan(BallState ball, MotionStep stretch) {
    if (ball.flying) {
      planFlight(ball, stretch);
      return true;
    }
    GroundPatch patch = ball.patch();
    if (patch.sloped || ball.isPushed()) {
      return planChord(ball, stretch);
    }
    stretch.set(ball.speed * ball.speed * patch.rollPerSpeedSquared, ball.speed, patch.friction);
    stretch.setHeights(ball.z, 0, 0);
    return true;
  }

  private void planFlight(BallState ball, MotionStep stretch) {
    double pace = Math.max(ball.speed, LEAST_PACE);
    double parting = ball.climb - ball.patch().grade(ball.dx, ball.dy) * pace;
    double above = Math.max(0, ball.z - ball.patch().heightAt(ball.x, ball.y));
    double seconds = (parting + Math.sqrt(parting * parting + 2 * gravity * above)) / gravity;
    stretch.set(pace * seconds, pace, 0);
    stretch.setHeights(ball.z, ball.climb / pace, gravity / (2 * pace * pace));
  }

  private boolean planChord(BallState ball, MotionStep stretch) {
    double grade = ball.patch().grade(ball.dx, ball.dy);
    double stretched = 1 + grade * grade;
    double pace = ball.speed / Math.sqrt(stretched);
    double tailwind = ball.forceX * ball.dx + ball.forceY * ball.dy;
    double brake = (ball.patch().friction + pull * grade - tailwind) / stretched;
    double sideways = Math.abs(sidewaysPull(ball));
    stretch.set(brake > 0 ? pace * pace / (2 * brake) : Double.POSITIVE_INFINITY, pace, brake);
    stretch.setHeights(ball.z, grade, 0);
    if (sideways > Collider.STEP_OVER) {
      double seconds = Math.max(LEAST_CHORD_SECONDS, RADIANS_A_CHORD * pace / sideways);
      if (brake * seconds < pace) {
        stretch.length = stretch.distanceIn(seconds);
        return false;
      }
    }
    return brake > 0;
  }

  /** Moves the ball to the end of the stretch, which takes this long and ends at this pace. */
  void travel(BallState ball, MotionStep stretch, double seconds, double pace) {
    if (ball.recorder != null) {
      ball.recorder.leg(ball, stretch, seconds);
    }
    ball.x += ball.dx * stretch.length;
    ball.y += ball.dy * stretch.length;
    ball.t += seconds;
    ball.travelled += stretch.length;
    ball.speed = pace;
    if (ball.flying) {
      ball.z = stretch.heightAfter(stretch.length);
      ball.climb -= gravity * seconds;
    } else if (ball.patch().sloped) {
      ball.z = ball.patch().heightAt(ball.x, ball.y);
      ball.speed *= Math.sqrt(1 + stretch.rise * stretch.rise);
    }
  }

  /** Turns a ball by what slope and wind have pulled it sideways in this time. */
  void curve(BallState ball, double seconds) {
    if (ball.speed > 0 && (ball.patch().sloped || ball.isPushed()) && !ball.flying) {
      ball.turn(Math.max(-1, Math.min(1, sidewaysPull(ball) * seconds / ball.speed)));
    }
  }

  private double sidewaysPull(BallState ball) {
    double slope = -pull * ball.patch().grade(-ball.dy, ball.dx);
    return ball.isPushed() ? slope + ball.forceY * ball.dx - ball.forceX * ball.dy : slope;
  }
}
