package dev.puttsmith.physics;

/** A cup that is not on a tile or a green. The layout lists it with the others. */
public record CupFixture(Point centre) implements Fixture {
  @Override
  public String keyword() {
    return "cup";
  }

  @Override
  public Effect effect() {
    return Effect.around(ShotEvent.Kind.HOLED, centre, 0);
  }
}
