package dev.puttsmith.physics;

import java.util.List;
import java.util.Optional;

/**
 * A raft that goes to and fro over water, level with the shore, and slows towards each end.
 *
 * @param centre its middle at the start of its run
 * @param length along its run
 * @param period the seconds there and back
 * @param phase the degrees of that which it has done when the clock is at 0
 */
public record PlatformFixture(
    Point centre, Point to, double length, double width, double period, double phase)
    implements Fixture {
  /** How much of its run it has done at this time, from 0 to 1. */
  public double shareAt(double time) {
    return (1 - Trig.cosDegrees(degreesAt(time))) / 2;
  }

  double degreesAt(double time) {
    return phase + 360 * time / period;
  }

  public Point centreAt(double time) {
    return centre.plus(
        shareAt(time) * (to.x() - centre.x()), shareAt(time) * (to.y() - centre.y()));
  }

  public double heading() {
    return centre.angleTo(to);
  }

  public List<Point> deckAt(double time) {
    return centreAt(time).oblong(heading(), -length / 2, length / 2, -width / 2, width / 2);
  }

  @Override
  public String keyword() {
    return "platform";
  }

  @Override
  public Effect effect() {
    return new Effect(ShotEvent.Kind.PLATFORM, zone().orElseThrow());
  }

  /** All that it passes over. */
  @Override
  public Optional<ConvexShape> zone() {
    return Optional.of(
        ConvexShape.polygon(
            centre.oblong(
                heading(),
                -length / 2,
                centre.distanceTo(to) + length / 2,
                -width / 2,
                width / 2)));
  }

  @Override
  public List<Passage> passages(PhysicsProfile profile) {
    double reach = length / 2 + 3 * profile.get(PhysicsConstant.BALL_RADIUS);
    Point near = centre.towards(heading(), -reach, 0);
    Point far = to.towards(heading(), reach, 0);
    return List.of(
        new Passage(near, far, near.distanceTo(far)), new Passage(far, near, near.distanceTo(far)));
  }

  @Override
  public double cycle() {
    return period;
  }
}
