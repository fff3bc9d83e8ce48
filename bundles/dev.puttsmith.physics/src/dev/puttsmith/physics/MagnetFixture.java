package dev.puttsmith.physics;

import java.util.List;
import java.util.Optional;

/**
 * An even pull towards a place. Over the magnet's own disc it fades to nothing, so that a ball can
 * come to rest there. It gives back only the energy that it took, unless a portal or a pipe cheats
 * it.
 *
 * @param radius that of the disc
 * @param strength the acceleration that it gives a rolling ball; away from it when negative
 */
public record MagnetFixture(Point centre, double radius, double reach, double strength)
    implements Fixture {
  /** The pull is taken as even over this share of the ball's distance from the centre. */
  private static final double STEP = 0.1;

  @Override
  public String keyword() {
    return "magnet";
  }

  @Override
  public Effect effect() {
    return Effect.around(ShotEvent.Kind.MAGNET, centre, reach);
  }

  @Override
  public Optional<ConvexShape> zone() {
    return Optional.of(ConvexShape.disc(centre, reach));
  }

  @Override
  public List<ConvexShape> takeOffs(PhysicsProfile profile) {
    return List.of();
  }

  @Override
  public void addTo(ColliderFactory colliders) {
    ColliderBase base = colliders.baseFinder.under(centre);
    colliders.fields.add(
        ball ->
            ColliderBase.actsOn(base, ball.patch(), ball.x, ball.y) ? pull(ball) : Collider.MISS);
  }

  /** About the energy that it holds in store for a ball at a place. */
  double potentialAt(double x, double y) {
    return strength * Math.min(reach, spread(x - centre.x(), y - centre.y()));
  }

  private double pull(BallState ball) {
    double ahead = (centre.x() - ball.x) * ball.dx + (centre.y() - ball.y) * ball.dy;
    double aside = (centre.y() - ball.y) * ball.dx - (centre.x() - ball.x) * ball.dy;
    double half = Math.sqrt(Math.max(0, reach * reach - aside * aside));
    if (half == 0 || ahead + half <= Collider.SLACK) {
      return Collider.MISS;
    }
    if (ahead - half > Collider.SLACK) {
      return ahead - half;
    }
    double step = Math.min(ahead + half, STEP * spread(ahead, aside));
    // The pull in the middle of the step is the mean of it.
    double along = ball.speed > 0 ? ahead - step / 2 : ahead;
    double share = strength / spread(along, aside);
    ball.push(
        ShotEvent.Kind.MAGNET,
        share * (along * ball.dx - aside * ball.dy),
        share * (along * ball.dy + aside * ball.dx));
    return step;
  }

  private double spread(double ahead, double aside) {
    return Math.max(radius, Math.sqrt(ahead * ahead + aside * aside));
  }
}
