package dev.puttsmith.physics;

/**
 * Moves the ball from where it cannot stay to the nearest place that it could have rolled to, so
 * never across a wall or to another level. Each move is reported as a nudge.
 */
final class Relocator {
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
    new Search(Rings.CLOSE_BY, Rings.HEADINGS, 0),
    new Search(80, Rings.HEADINGS, 12),
    new Search(160, 4 * Rings.HEADINGS, 24),
    new Search(640, Rings.HEADINGS, 200)
  };

  /** What it costs to try one place; see {@link Putter#work}. */
  private static final int PLACE_WORK = 1;

  private final Ground ground;
  private final Room room;
  private final Probe probe;
  private final double radius;

  /** Pushes are tried on this first, since they may end beyond a wall. */
  private final Ball trial = new Ball();

  Relocator(Profile profile, Ground ground, Room room, Sightlines rolling) {
    this.ground = ground;
    this.room = room;
    probe = new Probe(profile, ground, room, rolling);
    radius = profile.get(Constant.BALL_RADIUS);
  }

  /** What all moves so far have cost. */
  long work() {
    return probe.ball.work;
  }

  /** Takes a ball at rest out of any sweep or solid, and from under a roof. False if it cannot. */
  boolean setClear(Ball ball) {
    keepOnItsGround(ball);
    if (room.coveredFor(ball) >= 0 || room.isInSolid(ball.x, ball.y, ball.z)) {
      return moveToLie(ball);
    }
    Bar bar = room.sweeping(ball.x, ball.y);
    if (bar != null) {
      return moveBeside(ball, bar, true) || moveToLie(ball);
    }
    Rotor rotor = room.turningOver(ball.x, ball.y);
    return rotor == null || moveOutside(ball, rotor) || moveToLie(ball);
  }

  /** A ball that has slid along a step may be a hair beyond it, where the next shot would start. */
  private void keepOnItsGround(Ball ball) {
    if (!ball.patch().contains(ball.x, ball.y)) {
      Patch under = ground.under(ball.x, ball.y, ball.z);
      double step = Math.abs(under.heightAt(ball.x, ball.y) - ball.z);
      if (!under.playable || step > Joints.SMOOTH * radius) {
        ball.patch().takeIn(ball);
      }
    }
  }

  /** Pushes a ball out of what it overlaps, if need be into water. False when there is no room. */
  boolean freeFromSolids(Ball ball) {
    if (room.overlapping(ball.x, ball.y, ball.z) == null) {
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

  private boolean pushFree(Ball ball) {
    for (int push = 0; push < PUSHES; push++) {
      probe.ball.work += PLACE_WORK;
      Collider solid = room.shallowest(ball);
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
        double outX = ball.x - solid.x + ball.dx * Collider.SLACK;
        double outY = ball.y - solid.y + ball.dy * Collider.SLACK;
        double scale = solid.radius / Math.sqrt(outX * outX + outY * outY);
        nudge(ball, solid.x + outX * scale, solid.y + outY * scale);
      }
    }
    return false;
  }

  /**
   * Sets a ball just beside a bar's sweep, on the nearer side that has room.
   *
   * @param toLie whether it must be able to stay there
   */
  boolean moveBeside(Ball ball, Bar bar, boolean toLie) {
    double across = bar.across(ball.x - bar.x, ball.y - bar.y);
    double clear = bar.sweepAcross + MARGIN * radius;
    boolean inTheMiddle = Math.abs(across) < Collider.STEP_OVER;
    double nearer = (inTheMiddle ? bar.across(ball.dx, ball.dy) : across) < 0 ? -clear : clear;
    for (int side = 1; side >= -1; side -= 2) {
      double x = ball.x - bar.axisY * (side * nearer - across);
      double y = ball.y + bar.axisX * (side * nearer - across);
      if (hasRoomAllTheWay(ball, x, y) && (!toLie || isAtLie())) {
        return nudgeAfterProbe(ball, x, y);
      }
    }
    return false;
  }

  /** The side of a ramp ends in nothing that stops the probe, so it looks at every radius too. */
  private boolean hasRoomAllTheWay(Ball ball, double x, double y) {
    double distance = probe.aim(ball, x, y);
    int steps = (int) (distance / radius) + 1;
    for (int step = 1; step <= steps; step++) {
      if (!probe.rollTo(distance * step / steps) || !room.fits(probe.ball)) {
        return false;
      }
    }
    return true;
  }

  /** Sets a ball just outside a rotor's sweep, straight out from its post, if it can lie there. */
  private boolean moveOutside(Ball ball, Rotor rotor) {
    double outX = ball.x - rotor.x;
    double outY = ball.y - rotor.y;
    double scale = (rotor.sweep + MARGIN * radius) / Math.sqrt(outX * outX + outY * outY);
    double x = rotor.x + outX * scale;
    double y = rotor.y + outY * scale;
    return probe.reaches(ball, x, y) && isAtLie() && nudgeAfterProbe(ball, x, y);
  }

  /** False if the ball can roll to none. */
  boolean moveToLie(Ball ball) {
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
  private boolean moveToLie(Ball ball, Search search) {
    double awayX = ball.x - ball.startX + ball.dx * Collider.SLACK;
    double awayY = ball.y - ball.startY + ball.dy * Collider.SLACK;
    int nearest = search.rings;
    double leastAhead = Double.POSITIVE_INFINITY;
    double x = 0;
    double y = 0;
    for (int heading = 0; heading < search.headings; heading++) {
      double dx = Rings.dx(heading, search.headings);
      double dy = Rings.dy(heading, search.headings);
      probe.start(ball, dx, dy, search.bounces > 0);
      int ring = ringOfLie(nearest, search.bounces);
      double ahead = dx * awayX + dy * awayY;
      if (ring >= 0 && (ring < nearest || ahead < leastAhead)) {
        nearest = ring;
        leastAhead = ahead;
        // A straight way is worked out in one go, so that its end does not depend on the joints.
        boolean straight = probe.ball.bounces == 0;
        x = straight ? ball.x + Rings.distance(ring, radius) * dx : probe.ball.x;
        y = straight ? ball.y + Rings.distance(ring, radius) * dy : probe.ball.y;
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
      double covered = probe.ball.travelled + Math.max(0, room.coveredFor(probe.ball));
      int ring = Math.max(least, Math.min(last, Rings.before(covered, radius) + 1));
      if (ring > last) {
        return -1;
      } else if (probe.rollTo(Rings.distance(ring, radius))) {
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
    return room.coveredFor(probe.ball) < 0 && room.isLie(probe.ball.x, probe.ball.y);
  }

  private boolean nudgeAfterProbe(Ball ball, double x, double y) {
    ball.z = Math.max(ball.z, probe.ball.z);
    return nudge(ball, x, y);
  }

  private boolean nudge(Ball ball, double x, double y) {
    ball.jumpTo(x, y, ground);
    ball.report(ShotEvent.Kind.NUDGE);
    return true;
  }
}
