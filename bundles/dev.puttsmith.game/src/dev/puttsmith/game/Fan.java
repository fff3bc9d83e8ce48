package dev.puttsmith.game;

import dev.puttsmith.physics.FanFixture;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.Point;
import java.util.Optional;

/** A small, solid housing that blows over an oblong in front of it. */
public record Fan(Point at, Dials dials, Optional<Art> art, DeviceInfo info) implements Gadget {
  /** The radius of the housing. */
  public static final double HOUSING = 0.35;

  @Override
  public FanFixture fixtureOn(Hole hole) {
    double scale = hole.scale();
    return new FanFixture(
        hole.toScene(at),
        HOUSING * scale,
        hole.physics().get(PhysicsConstant.BLOCK_HEIGHT),
        dials.get(FanDials.ANGLE),
        dials.get(FanDials.REACH) * scale,
        dials.get(FanDials.WIDTH) * scale,
        dials.get(FanDials.STRENGTH) * scale);
  }

  /** Where it blows. */
  public Footprint wind() {
    double half = dials.get(FanDials.WIDTH) / 2;
    return Footprint.polygon(
        at.oblong(dials.get(FanDials.ANGLE), 0, dials.get(FanDials.REACH), -half, half));
  }

  @Override
  public Footprint footprintOn(Hole hole) {
    return Footprint.disc(at, HOUSING);
  }

  @Override
  public Footprint solidsOn(Hole hole) {
    return footprintOn(hole);
  }
}
