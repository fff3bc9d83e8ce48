package dev.puttsmith.physics;

/** A tee that is not on a tile or at the start of a lane. The layout lists it with the others. */
public record TeeFixture(Point centre) implements Fixture {
  @Override
  public String keyword() {
    return "tee";
  }

  @Override
  public Effect effect() {
    return Effect.around(ShotEvent.Kind.HOLED, centre, 0);
  }
}
