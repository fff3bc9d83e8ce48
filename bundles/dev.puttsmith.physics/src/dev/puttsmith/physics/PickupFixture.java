package dev.puttsmith.physics;

import java.util.List;
import java.util.Optional;

/** Health that a ball takes by touching it. It never changes the ball's way. */
public record PickupFixture(Point centre, double radius, int health) implements Fixture {
  @Override
  public String keyword() {
    return "pickup";
  }

  @Override
  public Effect effect() {
    return Effect.around(ShotEvent.Kind.PICKUP, centre, radius);
  }

  @Override
  public Optional<ConvexShape> zone() {
    return Optional.of(ConvexShape.disc(centre, radius));
  }

  @Override
  public List<ConvexShape> takeOffs(PhysicsProfile profile) {
    return List.of();
  }
}
