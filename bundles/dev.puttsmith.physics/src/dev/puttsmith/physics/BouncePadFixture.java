package dev.puttsmith.physics;

/**
 * A disc in the ground that throws a ball which rolls or falls onto it.
 *
 * @param angle the aim of the throw
 * @param lift degrees above the ground; at 0 the ball rolls on
 */
public record BouncePadFixture(Point centre, double radius, double angle, double speed, double lift)
    implements Fixture {
  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.bouncePad(this);
  }
}
