package dev.puttsmith.game;

import dev.puttsmith.physics.PickupFixture;
import dev.puttsmith.physics.Point;
import java.util.Optional;

/** Health for the first ball that touches it. */
public record Pickup(Point at, Dials dials, Optional<Art> art, DeviceInfo info) implements Gadget {

  @Override
  public PickupFixture fixtureOn(Hole hole) {
    return new PickupFixture(
        hole.toScene(at),
        dials.get(PickupDials.RADIUS) * hole.scale(),
        dials.count(PickupDials.HEALTH));
  }

  @Override
  public Footprint footprintOn(Hole hole) {
    return Footprint.disc(at, dials.get(PickupDials.RADIUS));
  }
}
