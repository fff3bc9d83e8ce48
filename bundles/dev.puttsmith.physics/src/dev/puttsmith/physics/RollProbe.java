package dev.puttsmith.physics;

/**
 * A simplified ball that tests where the ball could roll. It knows neither friction nor time:
 * moving parts, portals, pads and the cup do not stop it.
 */
final class RollProbe {
  /** What one straight step costs; see {@link ShotSimulator#work}. */
  private static final int STEP_WORK = 2;

  /** A probe that closes on a wall by less for each unit travelled runs along it. */
  private static final double PARALLEL = 1e-9;

  /** Its place, its heading, how far it has travelled, and the work that it has done. */
  final BallState ball;

  private final GroundIndex ground;
  private final BroadPhase broadPhase;
  private final FreeSpaceFinder freeSpace;
  private final double radius;
  private final double highestStep;

  private boolean drops;

  /** Whether it may still be partly in a solid, as the ball was. */
  private boolean squeezed;

  /** Whether something has stopped it, whether that is the ground's doing, and its normal. */
  private boolean stopped;

  private boolean atBrink;
  private double normalX;
  private double normalY;

  RollProbe(
      PhysicsProfile profile, GroundIndex ground, FreeSpaceFinder freeSpace, BroadPhase rolling) {
    this.freeSpace = freeSpace;
    ball = new BallState(freeSpace.barriers);
    this.ground = ground;
    broadPhase = rolling;
    radius = profile.get(PhysicsConstant.BALL_RADIUS);
    highestStep = GroundResponse.STEP * radius;
  }

  /**
   * Starts on the ground under a ball.
   *
   * @param mayDrop whether it goes over a step down
   */
  void start(BallState from, double dx, double dy, boolean mayDrop) {
    ball.z = from.z;
    ball.jumpTo(from.x, from.y, ground);
    ball.dx = dx;
    ball.dy = dy;
    ball.travelled = 0;
    ball.bounces = 0;
    ball.work += STEP_WORK;
    drops = mayDrop;
    squeezed = true;
  }

  /** Starts from a ball towards a place, and returns how far that is. */
  double aim(BallState from, double x, double y) {
    double distance = Math.sqrt((x - from.x) * (x - from.x) + (y - from.y) * (y - from.y));
    start(from, (x - from.x) / distance, (y - from.y) / distance, false);
    return distance;
  }

  /** Whether a ball could roll to a place in a straight line; the probe is then there. */
  boolean reaches(BallState from, double x, double y) {
    return rollTo(aim(from, x, y) - Collider.SLACK / 2);
  }

  /** Goes straight on until it has travelled so far. False if something stops it first. */
  boolean rollTo(double distance) {
    stopped = false;
    atBrink = false;
    while (ball.travelled < distance && !stopped) {
      ball.work += STEP_WORK;
      int side = ball.patch().sideAhead(ball);
      double border = ball.patch().distanceTo(side, ball) + PatchTransitions.OVERSHOOT;
      double left = distance - ball.travelled;
      double most = Math.min(left, Math.min(broadPhase.horizon, border));
      squeezed = squeezed && freeSpace.overlapping(ball.x, ball.y, ball.z) != null;
      double step = castAtGates(squeezed ? castSqueezed(most) : castAtSolids(most));
      ball.x += ball.dx * step;
      ball.y += ball.dy * step;
      ball.z = ball.patch().heightAt(ball.x, ball.y);
      ball.travelled = step == left ? distance : ball.travelled + step;
      if (step == border) {
        cross(side);
      }
    }
    return !stopped;
  }

  /** Whether what stopped it is water, a step or the end of the ground, and nothing solid. */
  boolean isAtBrink() {
    return atBrink;
  }

  /** Turns away from what stopped it. */
  void bounce() {
    ball.bounce(normalX, normalY, 1);
  }

  /** Until it has room it is as small as a point, which only the very middle of a wall stops. */
  private double castSqueezed(double most) {
    double length = Math.min(most, radius);
    for (Collider wall : broadPhase.touching(ball.x, ball.y)) {
      if (wall.kind == Collider.Kind.WALL && wall.isSolid(ball.barriers) && closesOn(wall)) {
        double closing = -(wall.outwardX(ball.x) * ball.dx + wall.outwardY(ball.y) * ball.dy);
        double ahead = (wall.depth - wall.depthOf(ball.x, ball.y)) / closing;
        double x = ball.x + ball.dx * ahead;
        double y = ball.y + ball.dy * ahead;
        if (ahead > Collider.STEP_OVER
            && ahead <= length + Collider.SLACK
            && wall.isBeside(x, y)
            && wall.reaches(x, y, ball.z)) {
          length = Math.min(length, ahead / 2);
          stopAt(wall.outwardX(x), wall.outwardY(y));
        }
      }
    }
    return length;
  }

  private double castAtSolids(double most) {
    double length = most;
    for (SortedColliders sorted = broadPhase.ahead(ball);
        sorted.nearest() < length;
        sorted = sorted.rest()) {
      Collider solid = sorted.collider();
      double distance = solid.distanceAlong(ball.x, ball.y, ball.dx, ball.dy);
      if (distance < length
          && solid.isSolid(ball.barriers)
          && (solid.arc != null || closesOn(solid))) {
        double x = ball.x + ball.dx * distance;
        double y = ball.y + ball.dy * distance;
        if (solid.reaches(x, y, ball.patch().heightAt(x, y))) {
          length = distance;
          stopAt(solid.outwardX(x), solid.outwardY(y));
        }
      }
    }
    return length;
  }

  private boolean closesOn(Collider solid) {
    return solid.outwardX(ball.x) * ball.dx + solid.outwardY(ball.y) * ball.dy < -PARALLEL;
  }

  /** A gate that never moves is a wall along its middle. */
  private double castAtGates(double most) {
    double length = most;
    for (GateCollider gate : broadPhase.gatesNear(ball.x, ball.y)) {
      if (gate.solid && gate.topSpeed == 0) {
        double across = gate.across(ball.x - gate.x, ball.y - gate.y);
        double ahead = -across / gate.across(ball.dx, ball.dy);
        double x = ball.x + ball.dx * ahead;
        double y = ball.y + ball.dy * ahead;
        if (ahead > 0 && ahead <= length && gate.sweeps(x, y) && gate.actsOn(ball.patch(), x, y)) {
          length = ahead / 2;
          stopAt(-gate.axisY * across, gate.axisX * across);
        }
      }
    }
    return length;
  }

  private void cross(int side) {
    GroundPatch last = ball.patch();
    GroundPatch next = ground.beyond(ball, side);
    double step = next.heightAt(ball.x, ball.y) - ball.z;
    if (next.playable && step <= highestStep && (drops || step >= -highestStep)) {
      ball.setPatch(next);
      ball.z = next.heightAt(ball.x, ball.y);
      squeezed |= step < -highestStep;
    } else {
      last.clampInside(ball);
      stopAt(last.inwardX(side), last.inwardY(side));
      atBrink = true;
    }
  }

  private void stopAt(double outwardX, double outwardY) {
    double length = Math.sqrt(outwardX * outwardX + outwardY * outwardY);
    normalX = outwardX / length;
    normalY = outwardY / length;
    stopped = true;
  }
}
