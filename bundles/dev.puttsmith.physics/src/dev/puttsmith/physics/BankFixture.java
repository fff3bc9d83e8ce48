package dev.puttsmith.physics;

import java.util.List;

/** A straight wall with round ends, which bounces the ball like a rail from either side. */
public record BankFixture(Segment line, double thickness, double top) implements Fixture {
  @Override
  public String keyword() {
    return "bank";
  }

  @Override
  public Effect effect() {
    return new Effect(ShotEvent.Kind.WALL, ConvexShape.bar(line, 2 * thickness));
  }

  @Override
  public Point centre() {
    return line.middle();
  }

  @Override
  public List<ConvexShape> solids() {
    return List.of(ConvexShape.bar(line, thickness));
  }
}
