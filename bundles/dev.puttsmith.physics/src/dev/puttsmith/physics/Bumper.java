package dev.puttsmith.physics;

/** A round post that kicks the ball back harder than it came. */
public record Bumper(Point centre, double radius, double top) implements Fixture {
  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.bumper(this);
  }
}
