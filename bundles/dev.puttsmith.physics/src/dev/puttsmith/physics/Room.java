package dev.puttsmith.physics;

/** Where there is room for the ball, and how it gets there from where there is none. */
final class Room {
  /** How far clear of a sweep a ball is set, as a share of its radius. */
  private static final double MARGIN = 0.01;

  private static final int PUSHES = 4;
  private static final int SEARCH_HEADINGS = 16;
  private static final int SEARCH_RINGS = 40;

  final Collider cup;

  private final Ground ground;
  private final Sightlines sightlines;
  private final double radius;
  private final Rotor[] rotors;

  Room(Profile profile, Layout layout, Ground ground, Sightlines rolling) {
    this.ground = ground;
    sightlines = rolling;
    rotors = rolling.rotors.toArray(new Rotor[0]);
    cup = Collider.disc(Collider.Kind.CUP, layout.cup(), profile.get(Constant.CUP_RADIUS), null);
    radius = profile.get(Constant.BALL_RADIUS);
  }

  boolean isOverCup(double x, double y) {
    return cup.holds(x, y);
  }

  /** The same for a ball that may be on ground beneath the cup's. */
  boolean isOverCup(Ball ball) {
    return isOverCup(ball.x, ball.y) && !isRoofed(ball);
  }

  /** Whether the ball is under other ground, where it cannot be played. */
  private boolean isRoofed(Ball ball) {
    return ground.isRoofed(ball.x, ball.y, ball.z);
  }

  /** Whether the ball is over the cup and no longer gets nearer to its centre. */
  boolean isLeavingCup(Ball ball) {
    return isOverCup(ball)
        && (cup.x - ball.x) * ball.dx + (cup.y - ball.y) * ball.dy < Collider.STEP_OVER;
  }

  /** The portal or the pad that would take the ball where it is; null where there is none. */
  Collider discUnder(Ball ball) {
    for (Collider ring : sightlines.touching(ball.x, ball.y)) {
      boolean open = ring.kind == Collider.Kind.PORTAL && ball.findsPortalsOpen();
      if ((open || ring.kind == Collider.Kind.PAD)
          && ring.holds(ball.x, ball.y)
          && ring.reaches(ball.x, ball.y, ball.z)) {
        return ring;
      }
    }
    return null;
  }

  /** A bar that would touch a ball lying here; null where none would. */
  private Bar sweeping(double x, double y) {
    for (Bar bar : sightlines.barsNear(x, y)) {
      if (bar.sweeps(x, y)) {
        return bar;
      }
    }
    return null;
  }

  /** A rotor that would touch a ball lying here; null where none would. */
  private Rotor turningOver(double x, double y) {
    for (Rotor rotor : rotors) {
      if (rotor.sweeps(x, y)) {
        return rotor;
      }
    }
    return null;
  }

  /** Whether a ball on the ground here stands on the course and overlaps nothing fixed. */
  boolean fits(double x, double y) {
    Patch patch = ground.at(x, y);
    return patch.playable && overlapping(x, y, patch.heightAt(x, y)) == null;
  }

  /** Whether a ball could lie here for good. */
  boolean isLie(double x, double y) {
    return fits(x, y)
        && sweeping(x, y) == null
        && turningOver(x, y) == null
        && !isOverCup(x, y)
        && !ground.at(x, y).steep;
  }

  /** Takes a ball at rest out of any sweep, and from under other ground. False if it cannot. */
  boolean setClear(Ball ball) {
    if (isRoofed(ball)) {
      return moveToLie(ball, false);
    }
    Bar bar = sweeping(ball.x, ball.y);
    if (bar != null) {
      return moveBeside(ball, bar, true) || moveToLie(ball, true);
    }
    Rotor rotor = turningOver(ball.x, ball.y);
    return rotor == null || moveOutside(ball, rotor) || moveToLie(ball, true);
  }

  /** Pushes a ball out of what it overlaps. False when there is no room for it. */
  boolean freeFromSolids(Ball ball) {
    for (int push = 0; push < PUSHES; push++) {
      if (!pushOnce(ball)) {
        return true;
      }
    }
    return moveToLie(ball, false);
  }

  private boolean pushOnce(Ball ball) {
    Collider solid = overlapping(ball.x, ball.y, ball.z);
    if (solid == null) {
      return false;
    }
    if (solid.isEdge()) {
      double depth = -solid.gap(ball.x, ball.y);
      return nudge(ball, ball.x + solid.normalX * depth, ball.y + solid.normalY * depth);
    }
    // The slack gives a ball on the very centre a way to go.
    double outX = ball.x - solid.x + ball.dx * Collider.SLACK;
    double outY = ball.y - solid.y + ball.dy * Collider.SLACK;
    double scale = solid.radius / Math.sqrt(outX * outX + outY * outY);
    return nudge(ball, solid.x + outX * scale, solid.y + outY * scale);
  }

  /**
   * Sets a ball just beside a bar's sweep, on the nearer side that has room.
   *
   * @param toLie whether it must be able to stay there
   */
  boolean moveBeside(Ball ball, Bar bar, boolean toLie) {
    double across = bar.across(ball.x - bar.x, ball.y - bar.y);
    double clear = bar.sweepAcross + MARGIN * radius;
    double nearer = across < 0 || across == 0 && bar.across(ball.dx, ball.dy) < 0 ? -clear : clear;
    for (int side = 1; side >= -1; side -= 2) {
      double x = ball.x - bar.axisY * (side * nearer - across);
      double y = ball.y + bar.axisX * (side * nearer - across);
      if ((toLie ? isLie(x, y) : fits(x, y)) && isOpenWay(ball, x, y)) {
        return nudge(ball, x, y);
      }
    }
    return false;
  }

  /** Sets a ball just outside a rotor's sweep, straight out from its post, if it can lie there. */
  private boolean moveOutside(Ball ball, Rotor rotor) {
    double outX = ball.x - rotor.x;
    double outY = ball.y - rotor.y;
    double scale = (rotor.sweep + MARGIN * radius) / Math.sqrt(outX * outX + outY * outY);
    double x = rotor.x + outX * scale;
    double y = rotor.y + outY * scale;
    return isLie(x, y) && isOpenWay(ball, x, y) && nudge(ball, x, y);
  }

  /**
   * Searches outward for the nearest lie.
   *
   * @param byOpenWay whether the ball must be able to get there in a straight line
   */
  boolean moveToLie(Ball ball, boolean byOpenWay) {
    for (int ring = 1; ring <= SEARCH_RINGS; ring++) {
      double distance = radius * ring * (0.25 + ring / 50.0);
      for (int heading = 0; heading < SEARCH_HEADINGS; heading++) {
        double x = ball.x + distance * Trig.sinDegrees(360.0 * heading / SEARCH_HEADINGS);
        double y = ball.y + distance * Trig.cosDegrees(360.0 * heading / SEARCH_HEADINGS);
        if (isLie(x, y)
            && !ground.isRoofed(x, y, ball.z)
            && (!byOpenWay || isOpenWay(ball, x, y))) {
          return nudge(ball, x, y);
        }
      }
    }
    return false;
  }

  private boolean isOpenWay(Ball ball, double x, double y) {
    double dx = x - ball.x;
    double dy = y - ball.y;
    int steps = (int) (Math.sqrt(dx * dx + dy * dy) / radius) + 1;
    for (int step = 1; step < steps; step++) {
      if (!fits(ball.x + dx * step / steps, ball.y + dy * step / steps)) {
        return false;
      }
    }
    return true;
  }

  private boolean nudge(Ball ball, double x, double y) {
    ball.jumpTo(x, y, ground);
    ball.report(ShotEvent.Kind.NUDGE);
    return true;
  }

  /** A solid that a ball here is partly in; null where there is none. */
  private Collider overlapping(double x, double y, double z) {
    for (Collider collider : sightlines.touching(x, y)) {
      double depth = -collider.gap(x, y);
      boolean inside =
          switch (collider.kind) {
            case WALL ->
                depth > Collider.SLACK
                    && depth < collider.depth + Collider.SLACK
                    && collider.isBeside(x, y);
            case CORNER, BUMPER, WHEEL -> collider.holds(x, y);
            case SEAM, PORTAL, PAD, LOOP, DOOR, CUP -> false;
          };
      if (inside && collider.reaches(x, y, z)) {
        return collider;
      }
    }
    return null;
  }
}
