package dev.puttsmith.game;

import dev.puttsmith.physics.BumperFixture;
import dev.puttsmith.physics.Point;
import java.util.Optional;
import java.util.OptionalDouble;

/** A boulder in the way: a bumper without a kick. */
public record Stone(Point at, Dials dials, Optional<Art> art, DeviceInfo info) implements Gadget {

  /** As a multiple of its radius. */
  private static final double HEIGHT = 1.2;

  @Override
  public BumperFixture fixtureOn(Hole hole) {
    double radius = dials.get(StoneDials.RADIUS) * hole.scale();
    return new BumperFixture(
        hole.toScene(at), radius, HEIGHT * radius, OptionalDouble.of(dials.get(StoneDials.BOUNCE)));
  }

  @Override
  public Footprint footprintOn(Hole hole) {
    return Footprint.disc(at, dials.get(StoneDials.RADIUS));
  }

  @Override
  public Footprint solidsOn(Hole hole) {
    return footprintOn(hole);
  }
}
