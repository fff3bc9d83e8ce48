package dev.puttsmith.physics;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * A disc that sends a ball rolling into it to the exit.
 *
 * @param heading the aim with which the ball leaves; empty when it keeps its own
 * @param speed likewise its speed
 * @param level the height of the ground that the disc lies on; empty for the highest
 * @param exitLevel likewise for the exit
 */
public record PortalFixture(
    Point centre,
    double radius,
    Point exit,
    OptionalDouble heading,
    OptionalDouble speed,
    OptionalDouble level,
    OptionalDouble exitLevel)
    implements Fixture {
  public PortalFixture(Point centre, double radius, Point exit) {
    this(
        centre,
        radius,
        exit,
        OptionalDouble.empty(),
        OptionalDouble.empty(),
        OptionalDouble.empty(),
        OptionalDouble.empty());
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
    colliders.addInGround(Collider.Kind.PORTAL, centre, radius, level, this);
  }
}
