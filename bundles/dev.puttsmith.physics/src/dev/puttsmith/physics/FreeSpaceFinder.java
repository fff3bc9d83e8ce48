package dev.puttsmith.physics;

import java.util.Optional;

/** Tests whether the ball fits at a place, and finds lies nearby. */
final class FreeSpaceFinder {
  final BarrierStates barriers;
  private final Collider[] cups;

  private final GroundIndex ground;
  private final BroadPhase broadPhase;
  private final double radius;
  private final PinwheelCollider[] pinwheels;

  FreeSpaceFinder(
      PhysicsProfile profile,
      HoleLayout layout,
      GroundIndex ground,
      BroadPhase rolling,
      BarrierStates barriers) {
    this.barriers = barriers;
    this.ground = ground;
    broadPhase = rolling;
    pinwheels = rolling.pinwheels.toArray(new PinwheelCollider[0]);
    cups =
        layout.cups().stream()
            .map(
                cup ->
                    Collider.disc(
                        Collider.Kind.CUP, cup, profile.get(PhysicsConstant.CUP_RADIUS), null))
            .toArray(Collider[]::new);
    radius = profile.get(PhysicsConstant.BALL_RADIUS);
  }

  boolean isOverCup(double x, double y) {
    return cupAt(x, y) != null;
  }

  private Collider cupAt(double x, double y) {
    for (Collider cup : cups) {
      if (cup.holds(x, y)) {
        return cup;
      }
    }
    return null;
  }

  /** The same for a ball that may be on ground beneath the cup's. */
  boolean isOverCup(BallState ball) {
    return isOverCup(ball.x, ball.y) && ground.over(ball.x, ball.y, ball.z) == null;
  }

  /**
   * How far ahead a ball surely stays under a tunnel's roof or other ground, where it cannot be
   * played; negative if it is in the open.
   */
  double coveredFor(BallState ball) {
    GroundPatch roof = ball.patch().roofAt(ball.x, ball.y);
    GroundPatch cover = roof != null ? roof : ground.over(ball.x, ball.y, ball.z);
    return cover == null ? -1 : cover.distanceOut(ball);
  }

  /** The cup that the ball is over, if it no longer gets nearer to its centre; else null. */
  Collider cupBeingLeft(BallState ball) {
    Collider cup = cupAt(ball.x, ball.y);
    return cup != null
            && isOverCup(ball)
            && (cup.x - ball.x) * ball.dx + (cup.y - ball.y) * ball.dy < Collider.STEP_OVER
        ? cup
        : null;
  }

  /** The portal, pad or switch that would take the ball where it is; null where there is none. */
  Collider discUnder(BallState ball) {
    for (Collider ring : broadPhase.touching(ball.x, ball.y)) {
      boolean open = ring.kind == Collider.Kind.PORTAL && ball.findsPortalsOpen();
      if ((open || ring.kind == Collider.Kind.PAD || ring.kind == Collider.Kind.SWITCH)
          && ring.holds(ball.x, ball.y)
          && ring.reaches(ball.x, ball.y, ball.z)) {
        return ring;
      }
    }
    return null;
  }

  /** A bar that would touch a ball lying here; null where none would. */
  GateCollider sweeping(double x, double y) {
    for (GateCollider gate : broadPhase.gatesNear(x, y)) {
      if (gate.sweeps(x, y)) {
        return gate;
      }
    }
    return null;
  }

  /** A pinwheel that would touch a ball lying here; null where none would. */
  PinwheelCollider turningOver(double x, double y) {
    for (PinwheelCollider pinwheel : pinwheels) {
      if (pinwheel.sweeps(x, y)) {
        return pinwheel;
      }
    }
    return null;
  }

  /** Whether a ball on the ground here stands on the course and overlaps nothing fixed. */
  boolean fits(double x, double y) {
    GroundPatch patch = ground.at(x, y);
    return patch.playable && overlapping(x, y, patch.heightAt(x, y)) == null;
  }

  /** The same for a ball on any level. */
  boolean fits(BallState ball) {
    return ball.patch().playable && overlapping(ball.x, ball.y, ball.z) == null;
  }

  /** Whether a ball could lie here for good. */
  boolean isLie(double x, double y) {
    GroundPatch patch = ground.at(x, y);
    return patch.playable
        && !patch.steep
        && !patch.drowns
        && patch.roofAt(x, y) == null
        && sweeping(x, y) == null
        && turningOver(x, y) == null
        && !isOverCup(x, y)
        && overlapping(x, y, patch.heightAt(x, y)) == null;
  }

  /** The nearest lie that is close by and not on a level above, whatever stands between. */
  Optional<Point> lieNear(Point place) {
    double z = ground.at(place.x(), place.y()).heightAt(place.x(), place.y());
    for (int ring = 1; ring <= SearchRings.CLOSE_BY; ring++) {
      for (int heading = 0; heading < SearchRings.HEADINGS; heading++) {
        double x =
            place.x()
                + SearchRings.distance(ring, radius)
                    * SearchRings.dx(heading, SearchRings.HEADINGS);
        double y =
            place.y()
                + SearchRings.distance(ring, radius)
                    * SearchRings.dy(heading, SearchRings.HEADINGS);
        if (isLie(x, y) && ground.over(x, y, z + 2 * radius) == null) {
          return Optional.of(new Point(x, y));
        }
      }
    }
    return Optional.empty();
  }

  /** Whether the very centre of a ball here is in something solid that stands still. */
  boolean isInSolid(double x, double y, double z) {
    for (Collider collider : broadPhase.touching(x, y)) {
      if (collider.overlaps(x, y, z, barriers)
          && collider.depthOf(x, y) > radius + Collider.SLACK
          && !collider.isAtEnd(x, y)) {
        return true;
      }
    }
    return false;
  }

  /** A solid that a ball here is partly in; null where there is none. */
  Collider overlapping(double x, double y, double z) {
    for (Collider collider : broadPhase.touching(x, y)) {
      if (collider.overlaps(x, y, z, barriers)) {
        return collider;
      }
    }
    return null;
  }

  /**
   * Of those, the one with the shortest way out, so that their order makes no difference. At the
   * very end of a face, where rounding decides whether it overlaps, the round end comes first.
   */
  Collider shallowest(BallState ball) {
    Collider shallowest = null;
    double least = Double.POSITIVE_INFINITY;
    for (Collider collider : broadPhase.touching(ball.x, ball.y)) {
      double depth =
          collider.depthOf(ball.x, ball.y)
              + (collider.isAtEnd(ball.x, ball.y) ? Collider.SLACK : 0);
      if (depth < least && collider.overlaps(ball.x, ball.y, ball.z, barriers)) {
        shallowest = collider;
        least = depth;
      }
    }
    return shallowest;
  }
}
