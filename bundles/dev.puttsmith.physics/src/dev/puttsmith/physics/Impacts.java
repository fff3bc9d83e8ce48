package dev.puttsmith.physics;

/** What walls, bumpers, portals and the cup do to the ball. */
final class Impacts {
  /** Scales {@code q * (1 - q * q)} so that its greatest value is 1. */
  private static final double LIP_PEAK = 2.598;

  private final Ground ground;
  private final double railBounce;
  private final double bumperFade;
  private final double captureSpeed;
  private final double lipTurn;
  private final double lipLoss;

  Impacts(Profile profile, Ground ground) {
    this.ground = ground;
    railBounce = profile.get(Constant.RAIL_BOUNCE);
    bumperFade = profile.get(Constant.BUMPER_FADE);
    captureSpeed = profile.get(Constant.CAPTURE_SPEED);
    lipTurn = profile.get(Constant.LIP_TURN);
    lipLoss = profile.get(Constant.LIP_LOSS);
  }

  void hitWall(Ball ball, double normalX, double normalY) {
    ball.report(ShotEvent.Kind.WALL);
    ball.bounce(normalX, normalY, railBounce);
  }

  void hitCorner(Ball ball, Collider corner) {
    hitWall(ball, (ball.x - corner.x) * corner.perRadius, (ball.y - corner.y) * corner.perRadius);
  }

  void hitBumper(Ball ball, Collider bumper) {
    ball.report(ShotEvent.Kind.BUMPER);
    ball.bounce(
        (ball.x - bumper.x) * bumper.perRadius,
        (ball.y - bumper.y) * bumper.perRadius,
        railBounce + ball.kick);
    // A kick that never faded could keep the ball between two bumpers for ever.
    if (ball.kick > 0) {
      ball.kick *= bumperFade;
    }
  }

  void teleport(Ball ball, Collider portal) {
    ball.report(ShotEvent.Kind.PORTAL);
    ball.jumpTo(portal.exit.x(), portal.exit.y(), ground);
  }

  /** Returns whether the ball drops. */
  boolean crossCup(Ball ball, Collider cup) {
    if (ball.travelled - ball.lippedAt < cup.radius) {
      return false;
    }
    // How far to the ball's right the cup's centre is, as a share of its radius.
    double offset = ((ball.x - cup.x) * ball.dy - (ball.y - cup.y) * ball.dx) / cup.radius;
    double overlap = 1 - offset * offset;
    if (ball.speed <= captureSpeed * overlap) {
      return true;
    }
    ball.report(ShotEvent.Kind.LIP);
    ball.lippedAt = ball.travelled;
    // The ball sinks as far as it has time to, and that goes with the square of the time.
    double grip = Math.min(1, captureSpeed * captureSpeed / (ball.speed * ball.speed));
    ball.turn(lipTurn * grip * LIP_PEAK * offset * overlap);
    ball.speed *= 1 - lipLoss * grip * overlap;
    return false;
  }
}
