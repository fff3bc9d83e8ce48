package dev.puttsmith.physics;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A paddle wheel that lies flat in a round basin, with spouts evenly round the rim. It takes a ball
 * in at the spout nearest to where the ball touches it, and sends it straight out of another.
 *
 * @param angle the bearing of spout 0; the others follow clockwise
 * @param carry how many spouts on it takes a slow ball; anticlockwise when negative
 * @param rush a ball that is at least this fast is taken twice as far
 * @param speed that of the ball as it leaves
 * @param period the seconds of one turn
 */
public record WaterWheelFixture(
    Point centre,
    double radius,
    double top,
    double angle,
    int spouts,
    int carry,
    double rush,
    double speed,
    double period)
    implements Fixture {
  /** How far from the centre the ball rides, as a share of the radius. */
  public static final double TRACK = 0.65;

  /** Spouts may be counted on past the last, or back past the first. */
  public double bearingOf(int spout) {
    return angle + 360.0 * spout / spouts;
  }

  /** The spout that is nearest to a point. */
  public int spoutAt(double x, double y) {
    double bearing = Trig.bearing(x - centre.x(), y - centre.y());
    return (int) Math.floor((bearing - angle) * spouts / 360 + 0.5);
  }

  /** How many spouts clockwise it takes a ball that arrives at this speed. */
  public int stepsFor(double arrival) {
    return arrival < rush ? carry : 2 * carry;
  }

  /** The degrees clockwise that its paddles have turned at this time. It is for show. */
  public double turnAt(double time) {
    return (carry < 0 ? -360 : 360) * time / period;
  }

  @Override
  public String keyword() {
    return "wheel";
  }

  @Override
  public Effect effect() {
    return Effect.around(ShotEvent.Kind.WHEEL, centre, radius);
  }

  @Override
  public Optional<ConvexShape> zone() {
    return Optional.of(ConvexShape.disc(centre, radius));
  }

  @Override
  public List<ConvexShape> takeOffs(PhysicsProfile profile) {
    return List.of(ConvexShape.disc(centre, radius + profile.get(PhysicsConstant.BALL_RADIUS)));
  }

  @Override
  public List<Passage> passages(PhysicsProfile profile) {
    double reach = radius + 2 * profile.get(PhysicsConstant.BALL_RADIUS);
    List<Passage> passages = new ArrayList<>();
    for (int in = 0; in < spouts; in++) {
      Point from = centre.towards(bearingOf(in), reach, 0);
      for (int out = 0; out < spouts; out++) {
        passages.add(new Passage(from, centre.towards(bearingOf(out), reach, 0), 2 * reach));
      }
    }
    return passages;
  }

  @Override
  public void addTo(ColliderFactory colliders) {
    Collider.Kind rim = colliders.rolling ? Collider.Kind.WHEEL : Collider.Kind.CORNER;
    colliders.addPost(colliders.likeRail(rim, top, this, centre), centre, radius);
  }
}
