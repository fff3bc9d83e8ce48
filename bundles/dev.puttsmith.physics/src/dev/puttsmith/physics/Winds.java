package dev.puttsmith.physics;

import java.util.List;

/**
 * What fans do to a rolling ball. Wind is even over an oblong, and that of several fans adds up.
 */
final class Winds {
  /**
   * A ball feels this many seconds of wind in one shot, and then none. Fans that blow in a circle
   * would otherwise keep it going for ever.
   */
  private static final double MOST_SECONDS = 8;

  /** A fan's wind about its own middle. */
  record Area(
      Point middle,
      Point axis,
      double halfReach,
      double halfWidth,
      double strength,
      Footing footing) {}

  private final Area[] areas;
  private double seconds;
  private double lastAsked;

  Winds(List<Area> areas) {
    this.areas = areas.toArray(new Area[0]);
  }

  static Area areaOf(Blower blower, Footing footing) {
    return new Area(
        blower.centre().towards(blower.angle(), blower.reach() / 2, 0),
        new Point(0, 0).towards(blower.angle(), 1, 0),
        blower.reach() / 2,
        blower.width() / 2,
        blower.strength(),
        footing);
  }

  void reset(Ball ball) {
    ball.calm();
    seconds = 0;
  }

  /** Sets the wind on the ball, and returns how far ahead it stays the same. */
  double blow(Ball ball) {
    boolean wasBlown = ball.blown;
    seconds += wasBlown ? ball.t - lastAsked : 0;
    lastAsked = ball.t;
    ball.calm();
    double same = Collider.MISS;
    if (!ball.flying && seconds < MOST_SECONDS) {
      for (Area area : areas) {
        same = Math.min(same, blow(ball, area));
      }
    }
    if (ball.blown && !wasBlown) {
      ball.report(ShotEvent.Kind.FAN);
    }
    return same;
  }

  private static double blow(Ball ball, Area area) {
    double axisX = area.axis.x();
    double axisY = area.axis.y();
    double x = ball.x - area.middle.x();
    double y = ball.y - area.middle.y();
    double along = x * axisX + y * axisY;
    double across = y * axisX - x * axisY;
    double dAlong = ball.dx * axisX + ball.dy * axisY;
    double dAcross = ball.dy * axisX - ball.dx * axisY;
    double in =
        Math.max(
            Strip.entry(along, dAlong, area.halfReach),
            Strip.entry(across, dAcross, area.halfWidth));
    double out =
        Math.min(
            Strip.exit(along, dAlong, area.halfReach), Strip.exit(across, dAcross, area.halfWidth));
    if (in >= out
        || out <= Collider.SLACK
        || !Footing.actsOn(area.footing, ball.patch(), ball.x, ball.y)) {
      return Collider.MISS;
    }
    if (in > Collider.SLACK) {
      return in;
    }
    ball.blown = true;
    ball.windX += axisX * area.strength;
    ball.windY += axisY * area.strength;
    return out;
  }
}
