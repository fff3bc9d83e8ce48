package dev.puttsmith.physics;

import java.util.List;

/**
 * Finds and resolves the ball's contacts with a pinwheel's turning arms. Time is stepped only while
 * the ball is in their sweep, and by as much as is safe.
 */
final class PinwheelContacts {
  /** Looking at so many pinwheels is a unit of {@link ShotSimulator#work}. */
  private static final int PINWHEELS_A_WORK = 20;

  /** The shortest step, as a share of the ball's radius. */
  private static final double LEAST_STEP = 0.15;

  /** An arm that hits the ball this often, each time off something else, is crushing it. */
  private static final int CRUSHING_HITS = 3;

  private static final double CRUSHING_SECONDS = 0.15;

  /** For this long, arms pass over a ball that they would crush. */
  private static final double PASSING_SECONDS = 0.5;

  /** A slope could feed the ball to an arm for ever, so after this many hits all pass over it. */
  private static final int MOST_HITS = 24;

  private final PinwheelCollider[] pinwheels;
  private final double radius;
  private final double restitution;
  private final double leastRebound;
  private final double hardestShot;

  /** From the nearest arm to the ball, and how fast the arm moves that way. */
  private double normalX;

  private double normalY;
  private double armSpeed;

  private double lastHitTime;
  private int lastHitBounces;
  private int squeezes;
  private int hits;
  private double passingUntil;

  PinwheelContacts(PhysicsProfile profile, List<PinwheelCollider> pinwheels) {
    this.pinwheels = pinwheels.toArray(new PinwheelCollider[0]);
    radius = profile.get(PhysicsConstant.BALL_RADIUS);
    restitution = profile.get(PhysicsConstant.GATE_BOUNCE);
    leastRebound = profile.get(PhysicsConstant.MIN_SPEED) / 2;
    hardestShot = profile.get(PhysicsConstant.MAX_SPEED);
  }

  void reset() {
    lastHitTime = Double.NEGATIVE_INFINITY;
    passingUntil = 0;
    squeezes = 0;
    hits = 0;
  }

  /** Shortens a stretch to its first contact, and returns that pinwheel; null when it has none. */
  PinwheelCollider cast(BallState ball, MotionStep stretch) {
    PinwheelCollider first = null;
    ball.work += pinwheels.length / PINWHEELS_A_WORK;
    for (PinwheelCollider pinwheel : pinwheels) {
      double ahead = (pinwheel.x - ball.x) * ball.dx + (pinwheel.y - ball.y) * ball.dy;
      double aside = (pinwheel.y - ball.y) * ball.dx - (pinwheel.x - ball.x) * ball.dy;
      if (Math.abs(aside) < pinwheel.sweep && hits < MOST_HITS && ball.meetsMovingParts()) {
        double half = Math.sqrt((pinwheel.sweep - aside) * (pinwheel.sweep + aside));
        double in = Math.max(0, ahead - half);
        double out = Math.min(stretch.length, ahead + half);
        if (in < out && findContact(ball, stretch, pinwheel, in, out)) {
          first = pinwheel;
        }
      }
    }
    return first;
  }

  private boolean findContact(
      BallState ball, MotionStep stretch, PinwheelCollider pinwheel, double in, double out) {
    double fastest = Math.max(stretch.paceAfter(in), stretch.paceAfter(out));
    double tipSpeed = Math.abs(pinwheel.rate) * pinwheel.length;
    double perGap = 1 / (fastest + tipSpeed + Collider.SLACK);
    double end = stretch.secondsFor(out);
    double t = Math.max(stretch.secondsFor(in), passingUntil - ball.t);
    while (t <= end) {
      ball.work++;
      double distance = stretch.distanceIn(t);
      double x = ball.x + ball.dx * distance;
      double y = ball.y + ball.dy * distance;
      double gap = gap(pinwheel, x - pinwheel.x, y - pinwheel.y, ball.clock + ball.t + t);
      if (gap < Collider.SLACK
          && closing(ball, stretch.pace - stretch.brake * t) > 0
          && pinwheel.reaches(x, y, stretch.heightAfter(distance))) {
        stretch.length = distance;
        return true;
      }
      double step = Math.max(gap, LEAST_STEP * radius);
      if (tipSpeed > hardestShot) {
        // Steps for so fast a tip would be tiny, and nearer to the post the arms are slower.
        double from =
            Math.sqrt((x - pinwheel.x) * (x - pinwheel.x) + (y - pinwheel.y) * (y - pinwheel.y));
        perGap = 1 / (fastest + Math.min(tipSpeed, Math.abs(pinwheel.rate) * (from + step)));
      }
      t += step * perGap;
    }
    return false;
  }

  /** The room between the nearest arm and a ball so far from the centre. It sets the normal. */
  private double gap(PinwheelCollider pinwheel, double x, double y, double time) {
    double turn = pinwheel.pinwheelFixture.turnAt(time);
    double armX = Trig.sinDegrees(turn);
    double armY = -Trig.cosDegrees(turn);
    double most = Double.NEGATIVE_INFINITY;
    double nearX = 0;
    double nearY = 0;
    for (int arm = 0; arm < pinwheel.pinwheelFixture.arms(); arm++) {
      double along = x * armX + y * armY;
      if (along > most) {
        most = along;
        nearX = armX;
        nearY = armY;
      }
      double turnedX = armX * pinwheel.cosine - armY * pinwheel.sine;
      armY = armY * pinwheel.cosine + armX * pinwheel.sine;
      armX = turnedX;
    }
    double out = Math.max(0, Math.min(pinwheel.length, most));
    double awayX = x - nearX * out;
    double awayY = y - nearY * out;
    double distance = Math.sqrt(awayX * awayX + awayY * awayY);
    normalX = distance > 0 ? awayX / distance : -nearY;
    normalY = distance > 0 ? awayY / distance : nearX;
    armSpeed = pinwheel.rate * out * (nearX * normalY - nearY * normalX);
    return distance - pinwheel.touch;
  }

  private double closing(BallState ball, double speed) {
    return armSpeed - speed * (ball.dx * normalX + ball.dy * normalY);
  }

  /** Takes the ball at the contact that {@link #cast} found. */
  void hit(BallState ball, PinwheelCollider pinwheel) {
    boolean squeezed = ball.t - lastHitTime < CRUSHING_SECONDS && ball.bounces != lastHitBounces;
    squeezes = squeezed ? squeezes + 1 : 0;
    lastHitTime = ball.t;
    lastHitBounces = ball.bounces;
    hits++;
    if (squeezes >= CRUSHING_HITS) {
      passingUntil = ball.t + PASSING_SECONDS;
      return;
    }
    ball.report(ShotEvent.Kind.SPINNER);
    gap(pinwheel, ball.x - pinwheel.x, ball.y - pinwheel.y, ball.clock + ball.t);
    double closing = Math.max(0, closing(ball, ball.speed));
    double change = closing + Math.max(closing * restitution, leastRebound);
    double before = ball.speed;
    ball.setVelocity(
        ball.speed * ball.dx + change * normalX, ball.speed * ball.dy + change * normalY);
    ball.hardHits += ball.speed > Math.max(before, hardestShot) ? 1 : 0;
  }
}
