package dev.puttsmith.physics;

/** A straight wall with round ends, which bounces the ball like a rail from either side. */
public record BankFixture(Segment line, double thickness, double top) implements Fixture {
  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.bank(this);
  }
}
