package dev.puttsmith.game;

import dev.puttsmith.physics.MagnetFixture;
import dev.puttsmith.physics.Point;
import java.util.Optional;

/** A disc that lies flush in the ground, and pulls a rolling ball from all sides. */
public record Magnet(Point at, Dials dials, Optional<Art> art, DeviceInfo info) implements Gadget {
  @Override
  public MagnetFixture fixtureOn(Hole hole) {
    double scale = hole.scale();
    return new MagnetFixture(
        hole.toScene(at),
        radius() * scale,
        dials.get(MagnetDials.REACH) * scale,
        dials.get(MagnetDials.STRENGTH) * scale);
  }

  /** That of its disc. */
  public double radius() {
    return Math.min(0.3, dials.get(MagnetDials.REACH) / 4);
  }

  @Override
  public Footprint footprintOn(Hole hole) {
    return Footprint.disc(at, radius());
  }
}
