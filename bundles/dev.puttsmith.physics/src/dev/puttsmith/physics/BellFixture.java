package dev.puttsmith.physics;

/** A post, solid like a rail, with a bell that rings when the ball drops into the cup. */
public record BellFixture(Point centre, double radius, double top) implements Fixture {
  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.bell(this);
  }
}
