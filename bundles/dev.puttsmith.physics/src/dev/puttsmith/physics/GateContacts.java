package dev.puttsmith.physics;

/**
 * Finds and resolves the ball's contacts with moving gates. A gate slides along its own length, so
 * its sweep is a fixed box: time is stepped only while the ball is inside that box, and by as much
 * as is safe.
 */
final class GateContacts {
  /** Looking at so many gates is a unit of {@link ShotSimulator#work}. */
  private static final int GATES_A_WORK = 10;

  /** As shares of the ball's radius: the shortest step, and the overlap that is no mere touch. */
  private static final double LEAST_STEP = 0.15;

  private static final double BURIED = 0.3;

  /** A bar that hits the ball this often, each time off something else, is crushing it. */
  private static final int CRUSHING_HITS = 3;

  private static final double CRUSHING_SECONDS = 0.15;

  /** For this long, bars pass over a ball that has no room on either side. */
  private static final double PASSING_SECONDS = 0.25;

  private final BallRelocator relocator;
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

  GateContacts(PhysicsProfile profile, BallRelocator relocator) {
    this.relocator = relocator;
    radius = profile.get(PhysicsConstant.BALL_RADIUS);
    restitution = profile.get(PhysicsConstant.GATE_BOUNCE);
    leastRebound = profile.get(PhysicsConstant.MIN_SPEED) / 10;
    hardestShot = profile.get(PhysicsConstant.MAX_SPEED);
  }

  void reset() {
    lastHitTime = Double.NEGATIVE_INFINITY;
    passingUntil = 0;
    squeezes = 0;
    spent = false;
  }

  /** Shortens a stretch to its first contact, and returns that bar; null when it has none. */
  GateCollider cast(BallState ball, MotionStep stretch, GateCollider[] gates) {
    GateCollider first = null;
    ball.work += gates.length / GATES_A_WORK;
    for (GateCollider gate : gates) {
      double along = gate.along(ball.x - gate.x, ball.y - gate.y);
      double across = gate.across(ball.x - gate.x, ball.y - gate.y);
      double dAlong = gate.along(ball.dx, ball.dy);
      double dAcross = gate.across(ball.dx, ball.dy);
      double in = RayInterval.entry(across, dAcross, gate.sweepAcross);
      double out = RayInterval.exit(across, dAcross, gate.sweepAcross);
      if (out > 0 && in < stretch.length && stopsBall(gate, ball)) {
        in = greater(0, greater(in, RayInterval.entry(along, dAlong, gate.sweepAlong)));
        out =
            -greater(
                -stretch.length, greater(-out, -RayInterval.exit(along, dAlong, gate.sweepAlong)));
        if (in < out
            && gate.actsOn(ball.patch(), ball.x + ball.dx * in, ball.y + ball.dy * in)
            && findContact(ball, stretch, gate, in, out)) {
          first = gate;
        }
      }
    }
    return first;
  }

  private boolean stopsBall(GateCollider gate, BallState ball) {
    return gate.solid && (gate.topSpeed == 0 || !spent && ball.meetsMovingParts());
  }

  /** Cheaper than {@link Math#max}, which has NaN and -0 to think of. */
  private static double greater(double a, double b) {
    return a > b ? a : b;
  }

  private boolean findContact(
      BallState ball, MotionStep stretch, GateCollider gate, double in, double out) {
    double dAlong = gate.along(ball.dx, ball.dy);
    double dAcross = gate.across(ball.dx, ball.dy);
    double along = gate.along(ball.x - gate.x, ball.y - gate.y);
    double across = gate.across(ball.x - gate.x, ball.y - gate.y);
    double fastest = greater(stretch.paceAfter(in), stretch.paceAfter(out));
    double perGap = 1 / (fastest + gate.topSpeed);
    double perGapAlong = 1 / (fastest * Math.abs(dAlong) + gate.topSpeed + Collider.SLACK);
    double end = stretch.secondsFor(out);
    double t = greater(stretch.secondsFor(in), passingUntil - ball.t);
    while (t <= end) {
      ball.work++;
      double distance = stretch.distanceIn(t);
      double time = ball.clock + ball.t + t;
      double offset = along + dAlong * distance - gate.offsetAt(time);
      double gap = gap(gate, offset, across + dAcross * distance);
      if (gap < Collider.SLACK && stretch.heightAfter(distance) <= gate.top) {
        double pace = stretch.pace - stretch.brake * t;
        if (gap < -BURIED * radius || closing(gate, time, pace * dAlong, pace * dAcross) > 0) {
          stretch.length = distance;
          return true;
        }
      }
      double safeAlong = (Math.abs(offset) - gate.halfLength - radius) * perGapAlong;
      t += greater(safeAlong, greater(gap, LEAST_STEP * radius) * perGap);
    }
    return false;
  }

  /** The room between the ball and the bar. It also sets the normal, from the bar to the ball. */
  private double gap(GateCollider gate, double along, double across) {
    double beyondEnd = greater(0, Math.abs(along) - gate.halfLength);
    double beyondSide = greater(0, Math.abs(across) - gate.halfThickness);
    double distance = Math.sqrt(beyondEnd * beyondEnd + beyondSide * beyondSide);
    if (distance > 0 && distance < 2 * radius) {
      normalAlong = (along < 0 ? -beyondEnd : beyondEnd) / distance;
      normalAcross = (across < 0 ? -beyondSide : beyondSide) / distance;
    }
    return distance - radius;
  }

  private double closing(GateCollider gate, double time, double speedAlong, double speedAcross) {
    double byEnd = normalAlong == 0 ? 0 : (gate.velocityAt(time) - speedAlong) * normalAlong;
    return byEnd - speedAcross * normalAcross;
  }

  /** Takes the ball at the contact that {@link #cast} found. */
  void hit(BallState ball, GateCollider gate) {
    double time = ball.clock + ball.t;
    double along = gate.along(ball.x - gate.x, ball.y - gate.y) - gate.offsetAt(time);
    double gap = gap(gate, along, gate.across(ball.x - gate.x, ball.y - gate.y));
    if (gap < -BURIED * radius * (1 - Collider.SLACK) || isCrushing(ball)) {
      if (!relocator.moveBeside(ball, gate, false)) {
        passingUntil = ball.t + PASSING_SECONDS;
      }
      return;
    }
    ball.report(ShotEvent.Kind.GATE);
    double speedAlong = ball.speed * gate.along(ball.dx, ball.dy);
    double speedAcross = ball.speed * gate.across(ball.dx, ball.dy);
    double closing = closing(gate, time, speedAlong, speedAcross);
    // Without a least rebound, an end that pushes the ball along would hit it without number.
    double least = normalAlong == 0 ? Collider.SLACK : leastRebound;
    double change = closing + greater(closing * restitution, least);
    speedAlong += change * normalAlong;
    speedAcross += change * normalAcross;
    double before = ball.speed;
    ball.setVelocity(
        speedAlong * gate.axisX - speedAcross * gate.axisY,
        speedAlong * gate.axisY + speedAcross * gate.axisX);
    if (normalAlong != 0 && ball.speed > before) {
      ball.hardHits += ball.speed > hardestShot ? 1 : 0;
      spent = ball.isCircling();
    }
  }

  private boolean isCrushing(BallState ball) {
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
