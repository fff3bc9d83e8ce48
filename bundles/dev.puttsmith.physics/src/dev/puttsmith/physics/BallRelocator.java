package dev.puttsmith.physics;

/**
 * Moves the ball from where it cannot stay to the nearest place that it could have rolled to, so
 * never across a wall or to another level. Each move is reported as a nudge.
 */
final class BallRelocator {
  /** How far clear of a sweep a ball is set, as a share of its radius. */
  private static final double MARGIN = 0.01;

  private static final int PUSHES = 4;

  /** How far a search goes, in how many directions, and with how many bounces on each way. */
  private record Search(int rings, int headings, int bounces) {}

  /**
   * Close by in straight lines; then with bounces and drops, which lead round bends; then more
   * finely, for narrow gaps; and last as far as 8,000 times the ball's radius.
   */
  private static final Search[] SEARCHES = {
    new Search(SearchRings.CLOSE_BY, SearchRings.HEADINGS, 0),
    new Search(80, SearchRings.HEADINGS, 12),
    new Search(160, 4 * SearchRings.HEADINGS, 24),
    new Search(640, SearchRings.HEADINGS, 200)
  };

  /** What it costs to try one place; see {@link ShotSimulator#work}. */
  private static final int PLACE_WORK = 1;

  private final GroundIndex ground;
  private final FreeSpaceFinder freeSpace;
  private final RollProbe probe;
  private final double radius;

  /** Pushes are tried on this first, since they may end beyond a wall. */
  private final BallState trial;

  BallRelocator(
      PhysicsProfile profile, GroundIndex ground, FreeSpaceFinder freeSpace, BroadPhase rolling) {
    this.ground = ground;
    this.freeSpace = freeSpace;
    trial = new BallState(freeSpace.barriers);
    probe = new RollProbe(profile, ground, freeSpace, rolling);
    radius = profile.get(PhysicsConstant.BALL_RADIUS);
  }

  /** What all moves so far have cost. */
  long work() {
    return probe.ball.work;
  }

  /** Takes a ball at rest out of any sweep or solid, and from under a roof. False if it cannot. */
  boolean setClear(BallState ball) {
    keepOnItsGround(ball);
    if (freeSpace.coveredFor(ball) >= 0 || freeSpace.isInSolid(ball.x, ball.y, ball.z)) {
      return moveToLie(ball);
    }
    GateCollider gate = freeSpace.sweeping(ball.x, ball.y);
    if (gate != null) {
      return moveBeside(ball, gate, true) || moveToLie(ball);
    }
    PinwheelCollider pinwheel = freeSpace.turningOver(ball.x, ball.y);
    return pinwheel == null || moveOutside(ball, pinwheel) || moveToLie(ball);
  }

  /** Sets a ball at rest clear of the walls, if it can roll there and lie there. */
  void giveRelief(BallState ball, ReliefFinder relief) {
    Point place = relief.placeFor(ball.x, ball.y, ball.z);
    probe.ball.work += PLACE_WORK;
    if ((place.x() != ball.x || place.y() != ball.y)
        && probe.reaches(ball, place.x(), place.y())
        && isAtLie()) {
      nudgeAfterProbe(ball, place.x(), place.y());
    }
  }

  /** A ball that has slid along a step may be a hair beyond it, where the next shot would start. */
  private void keepOnItsGround(BallState ball) {
    if (!ball.patch().contains(ball.x, ball.y)) {
      GroundPatch under = ground.under(ball.x, ball.y, ball.z);
      double step = Math.abs(under.heightAt(ball.x, ball.y) - ball.z);
      if (!under.playable || step > PatchTransitions.SMOOTH * radius) {
        ball.patch().clampInside(ball);
      }
    }
  }

  /** Pushes a ball out of what it overlaps, if need be into water. False when there is no room. */
  boolean freeFromSolids(BallState ball) {
    if (freeSpace.overlapping(ball.x, ball.y, ball.z) == null) {
      return true;
    }
    trial.dx = ball.dx;
    trial.dy = ball.dy;
    trial.z = ball.z;
    trial.flying = ball.flying;
    trial.jumpTo(ball.x, ball.y, ground);
    boolean open =
        pushFree(trial)
            && (probe.reaches(ball, trial.x, trial.y)
                || probe.isAtBrink() && !trial.patch().playable);
    return open ? pushFree(ball) : moveToLie(ball);
  }

  private boolean pushFree(BallState ball) {
    for (int push = 0; push < PUSHES; push++) {
      probe.ball.work += PLACE_WORK;
      Collider solid = freeSpace.shallowest(ball);
      if (solid == null) {
        return true;
      }
      if (solid.isEdge()) {
        double depth = -solid.gap(ball.x, ball.y);
        if (solid.depth > radius && depth > solid.depth - Collider.SLACK) {
          // In the very middle of a wall with two faces, neither way out is the nearer.
          return false;
        }
        nudge(ball, ball.x + solid.normalX * depth, ball.y + solid.normalY * depth);
      } else {
        // The slack gives a ball on the very centre a way to go.
        double outX = ball.x - solid.centreX + ball.dx * Collider.SLACK;
        double outY = ball.y - solid.centreY + ball.dy * Collider.SLACK;
        double scale =
            (solid.arc == null ? solid.radius : solid.arc.radius())
                / Math.sqrt(outX * outX + outY * outY);
        nudge(ball, solid.centreX + outX * scale, solid.centreY + outY * scale);
      }
    }
    return false;
  }

  /**
   * Sets a ball just beside a bar's sweep, on the nearer side that has room.
   *
   * @param toLie whether it must be able to stay there
   */
  boolean moveBeside(BallState ball, GateCollider gate, boolean toLie) {
    double across = gate.across(ball.x - gate.x, ball.y - gate.y);
    double clear = gate.sweepAcross + MARGIN * radius;
    boolean inTheMiddle = Math.abs(across) < Collider.STEP_OVER;
    double nearer = (inTheMiddle ? gate.across(ball.dx, ball.dy) : across) < 0 ? -clear : clear;
    for (int side = 1; side >= -1; side -= 2) {
      double x = ball.x - gate.axisY * (side * nearer - across);
      double y = ball.y + gate.axisX * (side * nearer - across);
      if (hasRoomAllTheWay(ball, x, y) && (!toLie || isAtLie())) {
        return nudgeAfterProbe(ball, x, y);
      }
    }
    return false;
  }

  /** The side of a ramp ends in nothing that stops the probe, so it looks at every radius too. */
  private boolean hasRoomAllTheWay(BallState ball, double x, double y) {
    double distance = probe.aim(ball, x, y);
    int steps = (int) (distance / radius) + 1;
    for (int step = 1; step <= steps; step++) {
      if (!probe.rollTo(distance * step / steps) || !freeSpace.fits(probe.ball)) {
        return false;
      }
    }
    return true;
  }

  /**
   * Sets a ball just outside a pinwheel's sweep, straight out from its post, if it can lie there.
   */
  private boolean moveOutside(BallState ball, PinwheelCollider pinwheel) {
    double outX = ball.x - pinwheel.x;
    double outY = ball.y - pinwheel.y;
    double scale = (pinwheel.sweep + MARGIN * radius) / Math.sqrt(outX * outX + outY * outY);
    double x = pinwheel.x + outX * scale;
    double y = pinwheel.y + outY * scale;
    return probe.reaches(ball, x, y) && isAtLie() && nudgeAfterProbe(ball, x, y);
  }

  /** False if the ball can roll to none. */
  boolean moveToLie(BallState ball) {
    for (Search search : SEARCHES) {
      if (moveToLie(ball, search)) {
        return true;
      }
    }
    return false;
  }

  /**
   * Of the lies in one ring it takes the one on the side where the shot began, which is a choice
   * that neither turning nor mirroring the hole changes.
   */
  private boolean moveToLie(BallState ball, Search search) {
    double awayX = ball.x - ball.startX + ball.dx * Collider.SLACK;
    double awayY = ball.y - ball.startY + ball.dy * Collider.SLACK;
    int nearest = search.rings;
    double leastAhead = Double.POSITIVE_INFINITY;
    double x = 0;
    double y = 0;
    for (int heading = 0; heading < search.headings; heading++) {
      double dx = SearchRings.dx(heading, search.headings);
      double dy = SearchRings.dy(heading, search.headings);
      probe.start(ball, dx, dy, search.bounces > 0);
      int ring = ringOfLie(nearest, search.bounces);
      double ahead = dx * awayX + dy * awayY;
      if (ring >= 0 && (ring < nearest || ahead < leastAhead)) {
        nearest = ring;
        leastAhead = ahead;
        // A straight way is worked out in one go, so that its end does not depend on the joints.
        boolean straight = probe.ball.bounces == 0;
        x = straight ? ball.x + SearchRings.distance(ring, radius) * dx : probe.ball.x;
        y = straight ? ball.y + SearchRings.distance(ring, radius) * dy : probe.ball.y;
      }
    }
    if (leastAhead == Double.POSITIVE_INFINITY) {
      return false;
    }
    ball.z = Math.max(ball.z, ground.at(x, y).heightAt(x, y));
    return nudge(ball, x, y);
  }

  /** Rolls the probe on to its first lie; -1 if it has none up to a ring and a count of bounces. */
  private int ringOfLie(int last, int mostBounces) {
    int least = 1;
    while (true) {
      double covered = probe.ball.travelled + Math.max(0, freeSpace.coveredFor(probe.ball));
      int ring = Math.max(least, Math.min(last, SearchRings.before(covered, radius) + 1));
      if (ring > last) {
        return -1;
      } else if (probe.rollTo(SearchRings.distance(ring, radius))) {
        if (isAtLie()) {
          return ring;
        }
        least = ring + 1;
      } else if (probe.ball.bounces < mostBounces) {
        probe.bounce();
      } else {
        return -1;
      }
    }
  }

  private boolean isAtLie() {
    probe.ball.work += PLACE_WORK;
    return freeSpace.coveredFor(probe.ball) < 0 && freeSpace.isLie(probe.ball.x, probe.ball.y);
  }

  private boolean nudgeAfterProbe(BallState ball, double x, double y) {
    ball.z = Math.max(ball.z, probe.ball.z);
    return nudge(ball, x, y);
  }

  private boolean nudge(BallState ball, double x, double y) {
    ball.jumpTo(x, y, ground);
    ball.report(ShotEvent.Kind.NUDGE);
    return true;
  }
}
