package dev.puttsmith.physics;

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
  public <R> R accept(Visitor<R> visitor) {
    return visitor.bumper(this);
  }
}
