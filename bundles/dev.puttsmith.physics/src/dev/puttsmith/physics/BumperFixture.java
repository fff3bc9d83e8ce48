package dev.puttsmith.physics;

import java.util.List;
import java.util.OptionalDouble;

/**
 * A round post that kicks the ball back harder than it came.
 *
 * @param bounce empty for the profile's
 */
public record BumperFixture(Point centre, double radius, double top, OptionalDouble bounce)
    implements Fixture {
  public BumperFixture(Point centre, double radius, double top) {
    this(centre, radius, top, OptionalDouble.empty());
  }

  @Override
  public String keyword() {
    return "bumper";
  }

  @Override
  public Effect effect() {
    return Effect.around(ShotEvent.Kind.BUMPER, centre, radius);
  }

  @Override
  public List<ConvexShape> solids() {
    return List.of(ConvexShape.disc(centre, radius));
  }

  @Override
  public void addTo(ColliderFactory colliders) {
    double kick = bounce.orElse(CollisionResponse.USUAL_KICK);
    colliders.addPost(
        new Collider.Traits(
            Collider.Kind.BUMPER, top, kick, this, colliders.baseFinder.under(centre)),
        centre,
        radius);
  }
}
