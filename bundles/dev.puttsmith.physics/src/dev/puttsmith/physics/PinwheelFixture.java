package dev.puttsmith.physics;

import java.util.List;

/**
 * A post with arms that turn flat, just above the ground.
 *
 * @param post the radius of the post
 * @param reach from the centre to the tip of an arm
 * @param thickness that of an arm
 * @param period the seconds of one turn clockwise; anticlockwise when negative
 * @param phase the bearing of the first arm at time 0
 */
public record PinwheelFixture(
    Point centre,
    double post,
    double reach,
    double thickness,
    double top,
    int arms,
    double period,
    double phase)
    implements Fixture {

  /** The bearing of the first arm at this time. */
  public double turnAt(double time) {
    return period == 0 ? phase : 360 * time / period + phase;
  }

  /** An arm at this time, from the centre to its tip. */
  public Segment armAt(int arm, double time) {
    return new Segment(centre, centre.towards(turnAt(time) + 360.0 * arm / arms, reach, 0));
  }

  @Override
  public double cycle() {
    return Math.abs(period) / arms;
  }

  @Override
  public String keyword() {
    return "pinwheel";
  }

  @Override
  public Effect effect() {
    return Effect.around(ShotEvent.Kind.SPINNER, centre, reach);
  }

  @Override
  public List<ConvexShape> solids() {
    return List.of(ConvexShape.disc(centre, post));
  }

  @Override
  public void addTo(ColliderFactory colliders) {
    colliders.addSolids(this, top);
    colliders.pinwheels.add(
        new PinwheelCollider(this, colliders.ballRadius, colliders.baseFinder.under(centre)));
  }
}
