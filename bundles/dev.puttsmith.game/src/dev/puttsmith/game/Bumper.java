package dev.puttsmith.game;

import dev.puttsmith.physics.BumperFixture;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.Point;
import java.util.Optional;

/** A bumper that stands anywhere. What it does not state is as for a bumper tile. */
public record Bumper(Point at, Dials dials, Optional<Art> art, DeviceInfo info) implements Gadget {

  @Override
  public double valueOn(Hole hole, Dial dial) {
    PhysicsProfile profile = hole.physics();
    return dials.get(
        dial,
        dial.equals(BumperDials.RADIUS)
            ? profile.get(PhysicsConstant.BUMPER_RADIUS) / hole.scale()
            : profile.get(PhysicsConstant.BUMPER_BOUNCE));
  }

  @Override
  public BumperFixture fixtureOn(Hole hole) {
    return new BumperFixture(
        hole.toScene(at),
        valueOn(hole, BumperDials.RADIUS) * hole.scale(),
        hole.physics().get(PhysicsConstant.BUMPER_HEIGHT),
        dials.stated(BumperDials.KICK));
  }

  @Override
  public Footprint footprintOn(Hole hole) {
    return Footprint.disc(at, valueOn(hole, BumperDials.RADIUS));
  }

  @Override
  public Footprint solidsOn(Hole hole) {
    return footprintOn(hole);
  }
}
