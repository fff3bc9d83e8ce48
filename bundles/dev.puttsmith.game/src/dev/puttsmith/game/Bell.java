package dev.puttsmith.game;

import dev.puttsmith.physics.BellFixture;
import dev.puttsmith.physics.Point;
import java.util.Optional;

/** A bell on a post, which rings when the ball drops. It may stand beside the course. */
public record Bell(Point at, Dials dials, Optional<Art> art, DeviceInfo info) implements Gadget {

  @Override
  public BellFixture fixtureOn(Hole hole) {
    return new BellFixture(
        hole.toScene(at),
        dials.get(BellDials.RADIUS) * hole.scale(),
        dials.get(BellDials.HEIGHT) * hole.scale());
  }

  @Override
  public Footprint footprintOn(Hole hole) {
    return Footprint.disc(at, dials.get(BellDials.RADIUS));
  }

  @Override
  public Footprint solidsOn(Hole hole) {
    return footprintOn(hole);
  }
}
