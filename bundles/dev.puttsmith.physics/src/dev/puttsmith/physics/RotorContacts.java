package dev.puttsmith.physics;

import java.util.List;

/**
 * Finds and resolves the ball's contacts with a pinwheel's turning arms. Time is stepped only while the ball is in their sweep, and by as
 * much as is safe.
 */
final class RotorContacts {
  /** The shortest step, as a share of the ball's radius. */
  private static final double LEAST_STEP = 0.15;

  /** An arm that hits the ball this often, each time off something else, is crushing it. */
  private static final int CRUSHING_HITS = 3;

  private static final double CRUSHING_SECONDS = 0.15;

  /** For this long, arms pass over a ball that they would crush. */
  private static final double PASSING_SECONDS = 0.5;

  /** A slope could feed the ball to an arm for ever, so after this many hits all pass over it. */
  private static final int MOST_HITS = 24;

  private final Rotor[] rotors;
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

  RotorContacts(Profile profile, List<Rotor> rotors) {
    this.rotors = rotors.toArray(new Rotor[0]);
    radius = profile.get(Constant.BALL_RADIUS);
    restitution = profile.get(Constant.GATE_BOUNCE);
    leastRebound = profile.get(Constant.MIN_SPEED) / 2;
    hardestShot = profile.get(Constant.MAX_SPEED);
  }

  void reset() {
    lastHitTime = Double.NEGATIVE_INFINITY;
    passingUntil = 0;
    squeezes = 0;
    hits = 0;
  }

  /** Shortens a stretch to its first contact, and returns that rotor; null when it has none. */
  Rotor cast(Ball ball, Stretch stretch) {
    Rotor first = null;
    for (Rotor rotor : rotors) {
      double ahead = (rotor.x - ball.x) * ball.dx + (rotor.y - ball.y) * ball.dy;
      double aside = (rotor.y - ball.y) * ball.dx - (rotor.x - ball.x) * ball.dy;
      if (Math.abs(aside) < rotor.sweep && hits < MOST_HITS && ball.meetsMovingParts()) {
        double half = Math.sqrt((rotor.sweep - aside) * (rotor.sweep + aside));
        double in = Math.max(0, ahead - half);
        double out = Math.min(stretch.length, ahead + half);
        if (in < out && findContact(ball, stretch, rotor, in, out)) {
          first = rotor;
        }
      }
    }
    return first;
  }

  private boolean findContact(Ball ball, Stretch stretch, Rotor rotor, double in, double out) {
    double fastest = Math.max(stretch.paceAfter(in), stretch.paceAfter(out));
    double tipSpeed = Math.abs(rotor.rate) * rotor.length;
    double perGap = 1 / (fastest + tipSpeed + Collider.SLACK);
    double end = stretch.secondsFor(out);
    double t = Math.max(stretch.secondsFor(in), passingUntil - ball.t);
    while (t <= end) {
      ball.work++;
      double distance = stretch.distanceIn(t);
      double x = ball.x + ball.dx * distance;
      double y = ball.y + ball.dy * distance;
      double gap = gap(rotor, x - rotor.x, y - rotor.y, ball.clock + ball.t + t);
      if (gap < Collider.SLACK
          && closing(ball, stretch.pace - stretch.brake * t) > 0
          && rotor.reaches(x, y, stretch.heightAfter(distance))) {
        stretch.length = distance;
        return true;
      }
      double step = Math.max(gap, LEAST_STEP * radius);
      if (tipSpeed > hardestShot) {
        // Steps for so fast a tip would be tiny, and nearer to the post the arms are slower.
        double from = Math.sqrt((x - rotor.x) * (x - rotor.x) + (y - rotor.y) * (y - rotor.y));
        perGap = 1 / (fastest + Math.min(tipSpeed, Math.abs(rotor.rate) * (from + step)));
      }
      t += step * perGap;
    }
    return false;
  }

  /** The room between the nearest arm and a ball so far from the centre. It sets the normal. */
  private double gap(Rotor rotor, double x, double y, double time) {
    double turn = rotor.spinner.turnAt(time);
    double armX = Trig.sinDegrees(turn);
    double armY = -Trig.cosDegrees(turn);
    double most = Double.NEGATIVE_INFINITY;
    double nearX = 0;
    double nearY = 0;
    for (int arm = 0; arm < rotor.spinner.arms(); arm++) {
      double along = x * armX + y * armY;
      if (along > most) {
        most = along;
        nearX = armX;
        nearY = armY;
      }
      double turnedX = armX * rotor.cosine - armY * rotor.sine;
      armY = armY * rotor.cosine + armX * rotor.sine;
      armX = turnedX;
    }
    double out = Math.max(0, Math.min(rotor.length, most));
    double awayX = x - nearX * out;
    double awayY = y - nearY * out;
    double distance = Math.sqrt(awayX * awayX + awayY * awayY);
    normalX = distance > 0 ? awayX / distance : -nearY;
    normalY = distance > 0 ? awayY / distance : nearX;
    armSpeed = rotor.rate * out * (nearX * normalY - nearY * normalX);
    return distance - rotor.touch;
  }

  private double closing(Ball ball, double speed) {
    return armSpeed - speed * (ball.dx * normalX + ball.dy * normalY);
  }

  /** Takes the ball at the contact that {@link #cast} found. */
  void hit(Ball ball, Rotor rotor) {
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
    gap(rotor, ball.x - rotor.x, ball.y - rotor.y, ball.clock + ball.t);
    double closing = Math.max(0, closing(ball, ball.speed));
    double change = closing + Math.max(closing * restitution, leastRebound);
    double before = ball.speed;
    ball.setVelocity(
        ball.speed * ball.dx + change * normalX, ball.speed * ball.dy + change * normalY);
    ball.hardHits += ball.speed > Math.max(before, hardestShot) ? 1 : 0;
  }
}
