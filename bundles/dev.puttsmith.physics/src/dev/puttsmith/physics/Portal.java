package dev.puttsmith.physics;

/** A disc that sends a ball rolling into it to the exit, with its speed and direction. */
public record Portal(Point centre, double radius, Point exit) implements Fixture {
  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.portal(this);
  }
}
