package dev.puttsmith.physics;

import java.util.List;

/** A post, solid like a rail, with a bell that rings when the ball drops into the cup. */
public record BellFixture(Point centre, double radius, double top) implements Fixture {
  @Override
  public String keyword() {
    return "bell";
  }

  @Override
  public Effect effect() {
    return Effect.around(ShotEvent.Kind.WALL, centre, radius);
  }

  @Override
  public List<ConvexShape> solids() {
    return List.of(ConvexShape.disc(centre, radius));
  }
}
