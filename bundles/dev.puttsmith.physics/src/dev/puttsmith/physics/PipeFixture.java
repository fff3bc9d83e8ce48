package dev.puttsmith.physics;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * A mouth in the ground, from which the ball runs unseen to an outlet, and gains speed as it falls.
 *
 * @param heading the aim with which the ball leaves
 * @param exitLevel the height of the ground at the outlet; empty for the highest
 */
public record PipeFixture(
    Point centre, double radius, Point exit, double heading, OptionalDouble exitLevel)
    implements Fixture {
  @Override
  public String keyword() {
    return "pipe";
  }

  @Override
  public Effect effect() {
    return Effect.around(ShotEvent.Kind.PIPE, centre, radius);
  }

  @Override
  public Optional<ConvexShape> zone() {
    return Optional.of(ConvexShape.disc(centre, radius));
  }

  @Override
  public List<Passage> passages(PhysicsProfile profile) {
    return List.of(new Passage(centre, exit, 0));
  }

  @Override
  public void addTo(ColliderFactory colliders) {
    colliders.addInGround(Collider.Kind.PORTAL, centre, radius, this);
  }
}
