package dev.puttsmith.physics;

/** What walls, bumpers and the cup do to the ball. */
final class CollisionResponse {
  /** Stands for the bounce of a bumper that has none of its own. */
  static final double USUAL_KICK = -1;

  /** Scales {@code q * (1 - q * q)} so that its greatest value is 1. */
  private static final double LIP_PEAK = 2.598;

  private final double railBounce;
  private final double bumperFade;
  private final double captureSpeed;
  private final double lipTurn;
  private final double lipLoss;

  /**
   * A ball that comes at a block more slowly only leans on it, and neither cracks it nor is kicked.
   */
  private final double firmHit;

  CollisionResponse(PhysicsProfile profile) {
    railBounce = profile.get(PhysicsConstant.RAIL_BOUNCE);
    bumperFade = profile.get(PhysicsConstant.BUMPER_FADE);
    captureSpeed = profile.get(PhysicsConstant.CAPTURE_SPEED);
    lipTurn = profile.get(PhysicsConstant.LIP_TURN);
    firmHit = profile.get(PhysicsConstant.MIN_SPEED) / 4;
    lipLoss = profile.get(PhysicsConstant.LIP_LOSS);
  }

  /** For a step in the ground that is too high to climb. */
  void hitStep(BallState ball, double normalX, double normalY) {
    ball.report(ShotEvent.Kind.WALL);
    ball.bounce(normalX, normalY, railBounce);
  }

  void hitWall(BallState ball, Collider wall) {
    if (wall.arc != null || wall.rules != null) {
      hitAnySolid(ball, wall);
      return;
    }
    ball.report(ShotEvent.Kind.WALL);
    ball.bounce(wall.normalX, wall.normalY, bounceOff(wall, ball));
  }

  private void hitAnySolid(BallState ball, Collider solid) {
    double normalX = solid.outwardX(ball.x);
    double normalY = solid.outwardY(ball.y);
    double into = -(normalX * ball.dx + normalY * ball.dy);
    if (solid.arc != null && solid.arc.hollow() && into < ArcFace.GRAZING) {
      carryAlong(ball, solid, into);
      return;
    }
    ball.guidedFor = 0;
    SolidRules rules = solid.rules;
    boolean firm = into * ball.speed > firmHit;
    boolean kicks = rules != null && rules.kick() > 0 && firm;
    ball.report(kicks ? ShotEvent.Kind.BUMPER : ShotEvent.Kind.WALL);
    if (rules != null && rules.barrier() >= 0 && solid.fixture instanceof BlockFixture && firm) {
      ball.barriers.countHit(rules.barrier(), ball.t);
      ball.report(
          ball.barriers.isShut(rules.barrier(), ball.t)
              ? ShotEvent.Kind.CRACK
              : ShotEvent.Kind.BREAK,
          solid.fixture);
    }
    double restitution = bounceOff(solid, ball);
    if (rules != null && rules.grip() > 0 && into > BallState.LEAST_REBOUND) {
      ball.rub(normalX, normalY, rules.shareTaken(into * (1 + restitution)));
    }
    ball.bounce(normalX, normalY, restitution);
    if (kicks) {
      ball.speed = rules.kick() * ball.vigour;
      fade(ball);
    }
  }

  /** A hollow arc that the ball grazes heads it along its next chord. */
  private static void carryAlong(BallState ball, Collider solid, double into) {
    ball.guidedFor = solid.arc.guide(ball);
    if (solid.rules != null && into > BallState.LEAST_REBOUND) {
      double away = solid.outwardX(ball.x) * ball.dx + solid.outwardY(ball.y) * ball.dy;
      ball.speed *= 1 - solid.rules.shareTaken(into + away);
    }
    ball.bounces++;
  }

  void hitBlade(BallState ball, Collider door) {
    ball.report(ShotEvent.Kind.WINDMILL);
    ball.bounce(door.normalX, door.normalY, door.bounce);
  }

  void hitCorner(BallState ball, Collider corner) {
    if (corner.rules != null) {
      hitAnySolid(ball, corner);
      return;
    }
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
