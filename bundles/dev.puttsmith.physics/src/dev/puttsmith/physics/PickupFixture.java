package dev.puttsmith.physics;

/** Health that a ball takes by touching it. It never changes the ball's way. */
public record PickupFixture(Point centre, double radius, int health) implements Fixture {
  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.pickup(this);
  }
}
