package dev.puttsmith.physics;

import java.util.List;
import java.util.Optional;

/**
 * A disc in the ground that throws a ball which rolls or falls onto it.
 *
 * @param angle the aim of the throw
 * @param lift degrees above the ground; at 0 the ball rolls on
 */
public record BouncePadFixture(Point centre, double radius, double angle, double speed, double lift)
    implements Fixture {
  @Override
  public String keyword() {
    return "pad";
  }

  @Override
  public Effect effect() {
    return Effect.around(ShotEvent.Kind.PAD, centre, radius);
  }

  @Override
  public Optional<ConvexShape> zone() {
    return Optional.of(ConvexShape.disc(centre, radius));
  }

  @Override
  public List<ConvexShape> takeOffs(PhysicsProfile profile) {
    return lift > 0 ? zone().stream().toList() : List.of();
  }

  @Override
  public List<Passage> passages(PhysicsProfile profile) {
    double flight =
        speed * speed * Trig.sinDegrees(2 * lift) / profile.get(PhysicsConstant.GRAVITY);
    // The ball takes off from the rim, mostly from the near side.
    Point landing = centre.towards(angle, flight - radius, 0);
    return flight > 2 * radius ? List.of(new Passage(centre, landing, flight)) : List.of();
  }

  @Override
  public void addTo(ColliderFactory colliders) {
    colliders.addInGround(Collider.Kind.PAD, centre, radius, this);
  }
}
