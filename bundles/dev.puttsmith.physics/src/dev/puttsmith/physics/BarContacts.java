package dev.puttsmith.physics;

/**
 * Finds and resolves the ball's contacts with moving gates. A gate slides along its own length, so its sweep is a fixed box:
 * time is stepped only while the ball is inside that box, and by as much as is safe.
 */
final class BarContacts {
  /** As shares of the ball's radius: the shortest step, and the overlap that is no mere touch. */
  private static final double LEAST_STEP = 0.15;

  private static final double BURIED = 0.3;

  /** A bar that hits the ball this often, each time off something else, is crushing it. */
  private static final int CRUSHING_HITS = 3;

  private static final double CRUSHING_SECONDS = 0.15;

  /** For this long, bars pass over a ball that has no room on either side. */
  private static final double PASSING_SECONDS = 0.25;

  private final Relocator relocator;
  private final double radius;
  private final double restitution;
  private final double leastRebound;
  private final double hardestShot;

  private double normalAlong;
  private double normalAcross;
  private double lastHitTime;
  private int lastHitBounces;
  private int squeezes;
  private double passingUntil;

  /** Whether an end has driven a ball that was circling; all that move then pass over it. */
  private boolean spent;

  BarContacts(Profile profile, Relocator relocator) {
    this.relocator = relocator;
    radius = profile.get(Constant.BALL_RADIUS);
    restitution = profile.get(Constant.GATE_BOUNCE);
    leastRebound = profile.get(Constant.MIN_SPEED) / 10;
    hardestShot = profile.get(Constant.MAX_SPEED);
  }

  void reset() {
    lastHitTime = Double.NEGATIVE_INFINITY;
    passingUntil = 0;
    squeezes = 0;
    spent = false;
  }

  /** Shortens a stretch to its first contact, and returns that bar; null when it has none. */
  Bar cast(Ball ball, Stretch stretch, Bar[] bars) {
    Bar first = null;
    for (Bar bar : bars) {
      double along = bar.along(ball.x - bar.x, ball.y - bar.y);
      double across = bar.across(ball.x - bar.x, ball.y - bar.y);
      double dAlong = bar.along(ball.dx, ball.dy);
      double dAcross = bar.across(ball.dx, ball.dy);
      double in = Strip.entry(across, dAcross, bar.sweepAcross);
      double out = Strip.exit(across, dAcross, bar.sweepAcross);
      if (out > 0 && in < stretch.length && stopsBall(bar, ball)) {
        in = greater(0, greater(in, Strip.entry(along, dAlong, bar.sweepAlong)));
        out = -greater(-stretch.length, greater(-out, -Strip.exit(along, dAlong, bar.sweepAlong)));
        if (in < out
            && bar.actsOn(ball.patch(), ball.x + ball.dx * in, ball.y + ball.dy * in)
            && findContact(ball, stretch, bar, in, out)) {
          first = bar;
        }
      }
    }
    return first;
  }

  private boolean stopsBall(Bar bar, Ball ball) {
    return bar.solid && (bar.topSpeed == 0 || !spent && ball.meetsMovingParts());
  }

  /** Cheaper than {@link Math#max}, which has NaN and -0 to think of. */
  private static double greater(double a, double b) {
    return a > b ? a : b;
  }

  private boolean findContact(Ball ball, Stretch stretch, Bar bar, double in, double out) {
    double dAlong = bar.along(ball.dx, ball.dy);
    double dAcross = bar.across(ball.dx, ball.dy);
    double along = bar.along(ball.x - bar.x, ball.y - bar.y);
    double across = bar.across(ball.x - bar.x, ball.y - bar.y);
    double fastest = greater(stretch.paceAfter(in), stretch.paceAfter(out));
    double perGap = 1 / (fastest + bar.topSpeed);
    double perGapAlong = 1 / (fastest * Math.abs(dAlong) + bar.topSpeed + Collider.SLACK);
    double end = stretch.secondsFor(out);
    double t = greater(stretch.secondsFor(in), passingUntil - ball.t);
    while (t <= end) {
      ball.work++;
      double distance = stretch.distanceIn(t);
      double time = ball.clock + ball.t + t;
      double offset = along + dAlong * distance - bar.offsetAt(time);
      double gap = gap(bar, offset, across + dAcross * distance);
      if (gap < Collider.SLACK && stretch.heightAfter(distance) <= bar.top) {
        double pace = stretch.pace - stretch.brake * t;
        if (gap < -BURIED * radius || closing(bar, time, pace * dAlong, pace * dAcross) > 0) {
          stretch.length = distance;
          return true;
        }
      }
      double safeAlong = (Math.abs(offset) - bar.halfLength - radius) * perGapAlong;
      t += greater(safeAlong, greater(gap, LEAST_STEP * radius) * perGap);
    }
    return false;
  }

  /** The room between the ball and the bar. It also sets the normal, from the bar to the ball. */
  private double gap(Bar bar, double along, double across) {
    double beyondEnd = greater(0, Math.abs(along) - bar.halfLength);
    double beyondSide = greater(0, Math.abs(across) - bar.halfThickness);
    double distance = Math.sqrt(beyondEnd * beyondEnd + beyondSide * beyondSide);
    if (distance > 0 && distance < 2 * radius) {
      normalAlong = (along < 0 ? -beyondEnd : beyondEnd) / distance;
      normalAcross = (across < 0 ? -beyondSide : beyondSide) / distance;
    }
    return distance - radius;
  }

  private double closing(Bar bar, double time, double speedAlong, double speedAcross) {
    double byEnd = normalAlong == 0 ? 0 : (bar.velocityAt(time) - speedAlong) * normalAlong;
    return byEnd - speedAcross * normalAcross;
  }

  /** Takes the ball at the contact that {@link #cast} found. */
  void hit(Ball ball, Bar bar) {
    double time = ball.clock + ball.t;
    double along = bar.along(ball.x - bar.x, ball.y - bar.y) - bar.offsetAt(time);
    double gap = gap(bar, along, bar.across(ball.x - bar.x, ball.y - bar.y));
    if (gap < -BURIED * radius * (1 - Collider.SLACK) || isCrushing(ball)) {
      if (!relocator.moveBeside(ball, bar, false)) {
        passingUntil = ball.t + PASSING_SECONDS;
      }
      return;
    }
    ball.report(ShotEvent.Kind.GATE);
    double speedAlong = ball.speed * bar.along(ball.dx, ball.dy);
    double speedAcross = ball.speed * bar.across(ball.dx, ball.dy);
    double closing = closing(bar, time, speedAlong, speedAcross);
    // Without a least rebound, an end that pushes the ball along would hit it without number.
    double least = normalAlong == 0 ? Collider.SLACK : leastRebound;
    double change = closing + greater(closing * restitution, least);
    speedAlong += change * normalAlong;
    speedAcross += change * normalAcross;
    double before = ball.speed;
    ball.setVelocity(
        speedAlong * bar.axisX - speedAcross * bar.axisY,
        speedAlong * bar.axisY + speedAcross * bar.axisX);
    if (normalAlong != 0 && ball.speed > before) {
      ball.hardHits += ball.speed > hardestShot ? 1 : 0;
      spent = ball.isCircling();
    }
  }

  private boolean isCrushing(Ball ball) {
    if (normalAlong == 0) {
      ball.bounces++;
      return false;
    }
    boolean soon = ball.t - lastHitTime < CRUSHING_SECONDS;
    boolean squeezed = soon && (ball.bounces != lastHitBounces || ball.t - lastHitTime < 1e-3);
    squeezes = squeezed ? squeezes + 1 : 0;
    lastHitTime = ball.t;
    lastHitBounces = ball.bounces;
    return squeezes >= CRUSHING_HITS;
  }
}
