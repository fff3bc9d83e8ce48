package dev.puttsmith.physics;

/** What walls, bumpers, portals and the cup do to the ball. */
final class CollisionResponse {
  /** Stands for the bounce of a bumper that has none of its own. */
  static final double USUAL_KICK = -1;

  /** Scales {@code q * (1 - q * q)} so that its greatest value is 1. */
  private static final double LIP_PEAK = 2.598;

  private final GroundIndex ground;
  private final double railBounce;
  private final double bumperFade;
  private final double captureSpeed;
  private final double lipTurn;
  private final double lipLoss;

  CollisionResponse(PhysicsProfile profile, GroundIndex ground) {
    this.ground = ground;
    railBounce = profile.get(PhysicsConstant.RAIL_BOUNCE);
    bumperFade = profile.get(PhysicsConstant.BUMPER_FADE);
    captureSpeed = profile.get(PhysicsConstant.CAPTURE_SPEED);
    lipTurn = profile.get(PhysicsConstant.LIP_TURN);
    lipLoss = profile.get(PhysicsConstant.LIP_LOSS);
  }

  /** For a step in the ground that is too high to climb. */
  void hitStep(BallState ball, double normalX, double normalY) {
    ball.report(ShotEvent.Kind.WALL);
    ball.bounce(normalX, normalY, railBounce);
  }

  void hitWall(BallState ball, Collider wall) {
    ball.report(ShotEvent.Kind.WALL);
    ball.bounce(wall.normalX, wall.normalY, bounceOff(wall, ball));
  }

  void hitBlade(BallState ball, Collider door) {
    ball.report(ShotEvent.Kind.WINDMILL);
    ball.bounce(door.normalX, door.normalY, door.bounce);
  }

  void hitCorner(BallState ball, Collider corner) {
    ball.report(ShotEvent.Kind.WALL);
    bounceOffRing(ball, corner, bounceOff(corner, ball));
  }

  void hitBumper(BallState ball, Collider bumper) {
    ball.report(ShotEvent.Kind.BUMPER);
    if (bumper.bounce == USUAL_KICK) {
      bounceOffRing(ball, bumper, railBounce + ball.kick);
      fade(ball);
    } else {
      bounceOffRing(ball, bumper, bumper.bounce > railBounce ? kick(bumper, ball) : bumper.bounce);
    }
  }

  private static void bounceOffRing(BallState ball, Collider ring, double restitution) {
    ball.bounce(
        (ball.x - ring.x) * ring.perRadius, (ball.y - ring.y) * ring.perRadius, restitution);
  }

  /** A block that gives back more than it gets is a bumper with straight sides. */
  private double bounceOff(Collider solid, BallState ball) {
    return solid.bounce <= 1 ? solid.bounce : kick(solid, ball);
  }

  private double kick(Collider solid, BallState ball) {
    double restitution = railBounce + (solid.bounce - railBounce) * ball.vigour;
    fade(ball);
    return restitution;
  }

  /** A kick that never faded could keep the ball between two bumpers for ever. */
  private void fade(BallState ball) {
    ball.vigour *= bumperFade;
    if (ball.kick > 0) {
      ball.kick *= bumperFade;
    }
  }

  void teleport(BallState ball, PortalFixture portal) {
    ball.report(ShotEvent.Kind.PORTAL);
    double height = ball.z;
    ball.setDown(portal.exit().x(), portal.exit().y(), ground);
    ball.lifts += ball.z > height + Collider.SLACK ? 1 : 0;
    if (portal.heading().isPresent()) {
      ball.aim(portal.heading().getAsDouble());
    }
  }

  /** Returns whether the ball drops. */
  boolean crossCup(BallState ball, Collider cup) {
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
