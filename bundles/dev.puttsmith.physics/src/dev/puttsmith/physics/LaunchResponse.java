package dev.puttsmith.physics;

/**
 * Launches the ball from bounce pads and water wheels. Each gives its full speed once in a shot and
 * less each time after, so a chain of them works as drawn and a loop of them dies down.
 */
final class LaunchResponse {
  private static final double DEGREES_A_LEG = 10;

  /** The time in which a wheel takes the ball in, or lets it out, as a share of one turn. */
  private static final double RADIAL_SHARE = 0.05;

  private final GroundIndex ground;
  private final FreeSpaceFinder freeSpace;
  private final CollisionResponse collisions;
  private final double fade;
  private final double hopSpeed;

  /** Those that have thrown in this shot, and the share of its speed that each has left. */
  private final Fixture[] used;

  private final double[] left;
  private int count;

  LaunchResponse(
      PhysicsProfile profile,
      int fixtures,
      GroundIndex ground,
      FreeSpaceFinder freeSpace,
      CollisionResponse collisions) {
    this.ground = ground;
    this.freeSpace = freeSpace;
    this.collisions = collisions;
    fade = profile.get(PhysicsConstant.BUMPER_FADE);
    hopSpeed = GroundResponse.hopSpeed(profile);
    used = new Fixture[fixtures];
    left = new double[fixtures];
  }

  void reset() {
    count = 0;
  }

  void launch(BallState ball, BouncePadFixture pad) {
    ball.report(ShotEvent.Kind.PAD);
    ball.thrownAt = ball.travelled;
    ball.aim(pad.angle());
    ball.speed = pad.speed() * spend(pad);
    double climb = ball.speed * Trig.sinDegrees(pad.lift());
    if (climb > hopSpeed) {
      ball.report(ShotEvent.Kind.LAUNCH);
      ball.flying = true;
      ball.climb = climb;
      ball.speed *= Trig.cosDegrees(pad.lift());
    }
  }

  /** A spout with no room in front of it is passed by. With none free, the ball bounces off. */
  void carry(BallState ball, Collider rim) {
    WaterWheelFixture wheel = (WaterWheelFixture) rim.fixture;
    int spout = wheel.spoutAt(ball.x, ball.y) + wheel.stepsFor(ball.speed);
    // A slope can feed a wheel for ever, however gently that lets the ball out.
    boolean takes = !ball.isCircling() || indexOf(wheel) == count;
    for (int tried = 0; tried < wheel.spouts() && takes; tried++) {
      double bearing = wheel.bearingOf(spout + tried * Integer.signum(wheel.carry()));
      double x = rim.x + rim.radius * Trig.sinDegrees(bearing);
      double y = rim.y - rim.radius * Trig.cosDegrees(bearing);
      if (freeSpace.fits(x, y)) {
        ball.report(ShotEvent.Kind.WHEEL);
        ride(ball, wheel, bearing, x, y);
        ball.aim(bearing);
        ball.speed = wheel.speed() * spend(wheel);
        return;
      }
    }
    collisions.hitCorner(ball, rim);
  }

  private void ride(BallState ball, WaterWheelFixture wheel, double bearing, double x, double y) {
    double from = Trig.bearing(ball.x - wheel.centre().x(), ball.y - wheel.centre().y());
    double radial = RADIAL_SHARE * wheel.period();
    double round = Math.abs(bearing - from) / 360 * wheel.period();
    if (ball.recorder != null) {
      int legs = (int) (Math.abs(bearing - from) / DEGREES_A_LEG) + 1;
      Point last = new Point(ball.x, ball.y);
      double t = ball.t;
      for (int leg = 0; leg <= legs; leg++) {
        double angle = from + (bearing - from) * leg / legs;
        Point next = wheel.centre().towards(angle, WaterWheelFixture.TRACK * wheel.radius(), 0);
        t = ball.recorder.glide(t, leg == 0 ? radial : round / legs, last, next, ball.z);
        last = next;
      }
      ball.recorder.glide(t, radial, last, new Point(x, y), ball.z);
    }
    ball.t += round + 2 * radial;
    ball.jumpTo(x, y, ground);
  }

  private double spend(Fixture fixture) {
    int index = indexOf(fixture);
    if (index < count) {
      left[index] *= fade;
    } else {
      used[count] = fixture;
      left[count++] = 1;
    }
    return left[index];
  }

  /** The count of those that have thrown, for one that has not. */
  private int indexOf(Fixture fixture) {
    int index = 0;
    while (index < count && used[index] != fixture) {
      index++;
    }
    return index;
  }
}
