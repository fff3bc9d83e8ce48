package dev.puttsmith.game;

import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.TeeFixture;
import java.util.Optional;

/** A tee that stands anywhere, beside any that the map or the lanes have. */
public record Tee(Point at, Dials dials, Optional<Art> art, DeviceInfo info) implements Gadget {
  @Override
  public TeeFixture fixtureOn(Hole hole) {
    return new TeeFixture(hole.toScene(at));
  }

  @Override
  public Footprint footprintOn(Hole hole) {
    return Footprint.disc(at, hole.physics().get(PhysicsConstant.CUP_RADIUS) / hole.scale());
  }
}
