package dev.puttsmith.physics;

/** A fan's wind, which is even over an oblong. */
record FanField(
    Point middle,
    Point axis,
    double halfReach,
    double halfWidth,
    double strength,
    ColliderBase base)
    implements ForceField {
  FanField(FanFixture fan, ColliderBase base) {
    this(
        fan.middle(),
        new Point(0, 0).towards(fan.angle(), 1, 0),
        fan.reach() / 2,
        fan.width() / 2,
        fan.strength(),
        base);
  }

  @Override
  public double applyTo(BallState ball) {
    double axisX = axis.x();
    double axisY = axis.y();
    double x = ball.x - middle.x();
    double y = ball.y - middle.y();
    double along = x * axisX + y * axisY;
    double across = y * axisX - x * axisY;
    double dAlong = ball.dx * axisX + ball.dy * axisY;
    double dAcross = ball.dy * axisX - ball.dx * axisY;
    double in =
        Math.max(
            RayInterval.entry(along, dAlong, halfReach),
            RayInterval.entry(across, dAcross, halfWidth));
    double out =
        Math.min(
            RayInterval.exit(along, dAlong, halfReach),
            RayInterval.exit(across, dAcross, halfWidth));
    if (ball.secondsDriven >= MOST_SECONDS
        || in >= out
        || out <= Collider.SLACK
        || !ColliderBase.actsOn(base, ball.patch(), ball.x, ball.y)) {
      return Collider.MISS;
    }
    if (in > Collider.SLACK) {
      return in;
    }
    ball.push(ShotEvent.Kind.FAN, axisX * strength, axisY * strength);
    return out;
  }
}
