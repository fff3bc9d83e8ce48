package dev.puttsmith.physics;

import java.util.List;

/**
 * What fans do to a rolling ball. Wind is even over an oblong, and that of several fans adds up.
 */
final class FanForces {
  /** Looking at so many fans is a unit of {@link ShotSimulator#work}. */
  private static final int FANS_A_WORK = 5;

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
      ColliderBase colliderBase) {}

  private final Area[] areas;
  private double seconds;
  private double lastAsked;

  FanForces(List<Area> areas) {
    this.areas = areas.toArray(new Area[0]);
  }

  static Area areaOf(FanFixture fan, ColliderBase colliderBase) {
    return new Area(
        fan.centre().towards(fan.angle(), fan.reach() / 2, 0),
        new Point(0, 0).towards(fan.angle(), 1, 0),
        fan.reach() / 2,
        fan.width() / 2,
        fan.strength(),
        colliderBase);
  }

  void reset(BallState ball) {
    ball.clearWind();
    seconds = 0;
  }

  /** Sets the wind on the ball, and returns how far ahead it stays the same. */
  double applyWind(BallState ball) {
    boolean wasBlown = ball.blown;
    seconds += wasBlown ? ball.t - lastAsked : 0;
    lastAsked = ball.t;
    ball.clearWind();
    double same = Collider.MISS;
    if (!ball.flying && seconds < MOST_SECONDS) {
      ball.work += areas.length / FANS_A_WORK;
      for (Area area : areas) {
        same = Math.min(same, applyWind(ball, area));
      }
    }
    if (ball.blown && !wasBlown) {
      ball.report(ShotEvent.Kind.FAN);
    }
    return same;
  }

  private static double applyWind(BallState ball, Area area) {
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
            RayInterval.entry(along, dAlong, area.halfReach),
            RayInterval.entry(across, dAcross, area.halfWidth));
    double out =
        Math.min(
            RayInterval.exit(along, dAlong, area.halfReach),
            RayInterval.exit(across, dAcross, area.halfWidth));
    if (in >= out
        || out <= Collider.SLACK
        || !ColliderBase.actsOn(area.colliderBase, ball.patch(), ball.x, ball.y)) {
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
