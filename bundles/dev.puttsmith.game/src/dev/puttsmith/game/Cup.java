package dev.puttsmith.game;

import dev.puttsmith.physics.CupFixture;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.Point;
import java.util.Optional;

/** A cup that stands anywhere, beside any that the map or the lanes have. */
public record Cup(Point at, Dials dials, Optional<Art> art, DeviceInfo info) implements Gadget {
  @Override
  public CupFixture fixtureOn(Hole hole) {
    return new CupFixture(hole.toScene(at));
  }

  @Override
  public Footprint footprintOn(Hole hole) {
    return Footprint.disc(at, hole.physics().get(PhysicsConstant.CUP_RADIUS) / hole.scale());
  }
}
