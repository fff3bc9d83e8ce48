package dev.puttsmith.physics;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * A disc that sends a ball rolling into it to the exit, with its speed.
 *
 * @param heading the aim with which the ball leaves; empty when it keeps its own
 */
public record PortalFixture(Point centre, double radius, Point exit, OptionalDouble heading)
    implements Fixture {
  public PortalFixture(Point centre, double radius, Point exit) {
    this(centre, radius, exit, OptionalDouble.empty());
  }

  @Override
  public String keyword() {
    return "portal";
  }

  @Override
  public Effect effect() {
    return Effect.around(ShotEvent.Kind.PORTAL, centre, radius);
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
