package dev.puttsmith.physics;

import java.util.OptionalDouble;

/**
 * A disc that sends a ball rolling into it to the exit, with its speed.
 *
 * @param heading the aim with which the ball leaves; empty when it keeps its own
 */
public record PortalFixture(Point centre, double radius, Point exit, OptionalDouble heading)
    implements Fixture {
  public PortalFixture(Point centre, double radius, Point exit) {
    this(centre, radius, exit, OptionalDouble.empty());
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.portal(this);
  }
}
