package dev.puttsmith.game;

import dev.puttsmith.physics.PickupFixture;
import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.Optional;

/** Health for the first ball that touches it. */
public record Pickup(Point at, Dials dials, Optional<Art> art) implements Gadget {
  public static final Dial HEALTH =
      new Dial("health", Dial.Kind.COUNT, 1, 100, 1, "The health that it gives");
  public static final Dial RADIUS =
      new Dial("radius", Dial.Kind.LENGTH, 0.05, 5, 0.35, "Its radius");
  static final List<Dial> DIALS = List.of(HEALTH, RADIUS);

  @Override
  public DeviceKind kind() {
    return DeviceKind.PICKUP;
  }

  @Override
  public PickupFixture fixtureOn(Hole hole) {
    return new PickupFixture(
        hole.toScene(at), dials.get(RADIUS) * hole.scale(), dials.count(HEALTH));
  }

  @Override
  public Footprint footprintOn(Hole hole) {
    return Footprint.disc(at, dials.get(RADIUS));
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.pickup(this);
  }
}
