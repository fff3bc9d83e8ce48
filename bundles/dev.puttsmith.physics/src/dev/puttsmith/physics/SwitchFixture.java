package dev.puttsmith.physics;

import java.util.List;
import java.util.Optional;

/**
 * A disc in the ground that works doors, by their names, each time that a ball comes onto it.
 *
 * @param seconds for how long; 0 is for good
 */
public record SwitchFixture(
    Point centre,
    double radius,
    List<String> opens,
    List<String> shuts,
    List<String> toggles,
    double seconds)
    implements Fixture {
  @Override
  public String keyword() {
    return "switch";
  }

  @Override
  public Effect effect() {
    return Effect.around(ShotEvent.Kind.SWITCH, centre, radius);
  }

  @Override
  public Optional<ConvexShape> zone() {
    return Optional.of(ConvexShape.disc(centre, radius));
  }

  /** One that only shuts doors takes the ball nowhere new. */
  @Override
  public List<ConvexShape> takeOffs(PhysicsProfile profile) {
    return opens.isEmpty() && toggles.isEmpty() ? List.of() : Fixture.super.takeOffs(profile);
  }

  @Override
  public void addTo(ColliderFactory colliders) {
    colliders.addInGround(Collider.Kind.SWITCH, centre, radius, this);
  }
}
