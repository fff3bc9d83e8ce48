package dev.puttsmith.game;

import dev.puttsmith.physics.MoundFixture;
import dev.puttsmith.physics.Point;
import java.util.Optional;

/** A smooth rise or hollow, which adds to whatever ground is under it. */
public record Mound(Point at, Dials dials, Optional<Art> art, DeviceInfo info) implements Gadget {
  /** The flat top leaves at least this share of the radius for the slope. */
  private static final double LEAST_SLOPE = 0.1;

  @Override
  public String label() {
    return dials.get(MoundDials.RISE) < 0 ? "Hollow" : kind().label();
  }

  @Override
  public MoundFixture fixtureOn(Hole hole) {
    double scale = hole.scale();
    return new MoundFixture(
        hole.toScene(at),
        dials.get(MoundDials.RADIUS) * scale,
        dials.get(MoundDials.RISE) * scale,
        valueOn(hole, MoundDials.TOP) * scale);
  }

  @Override
  public double valueOn(Hole hole, Dial dial) {
    double widest = (1 - LEAST_SLOPE) * dials.get(MoundDials.RADIUS);
    return dial.equals(MoundDials.TOP) ? Math.min(dials.get(dial), widest) : dials.get(dial);
  }

  @Override
  public Footprint footprintOn(Hole hole) {
    return Footprint.disc(at, dials.get(MoundDials.RADIUS));
  }
}
