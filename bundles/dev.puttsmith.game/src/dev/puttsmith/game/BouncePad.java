package dev.puttsmith.game;

import dev.puttsmith.physics.BouncePadFixture;
import dev.puttsmith.physics.Point;
import java.util.Optional;

/** A disc in the ground that throws the ball along its arrow. */
public record BouncePad(Point at, Dials dials, Optional<Art> art, DeviceInfo info)
    implements Gadget {

  @Override
  public BouncePadFixture fixtureOn(Hole hole) {
    return new BouncePadFixture(
        hole.toScene(at),
        dials.get(BouncePadDials.RADIUS) * hole.scale(),
        dials.get(BouncePadDials.ANGLE),
        dials.get(BouncePadDials.SPEED) * hole.scale(),
        dials.get(BouncePadDials.LIFT));
  }

  @Override
  public Footprint footprintOn(Hole hole) {
    return Footprint.disc(at, dials.get(BouncePadDials.RADIUS));
  }
}
