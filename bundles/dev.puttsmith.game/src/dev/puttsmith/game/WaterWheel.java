package dev.puttsmith.game;

import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.WaterWheelFixture;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * A paddle wheel that lies flat in a basin; see {@link WaterWheelFixture}. Its angle points at a
 * spout.
 */
public record WaterWheel(Point at, Dials dials, Optional<Art> art) implements WaterWheelDials {

  @Override
  public Gadget turned(Orientation orientation, UnaryOperator<Point> places) {
    Gadget turned = WaterWheelDials.super.turned(orientation, places);
    return orientation.mirrored() ? turned.with(CARRY, -dials.count(CARRY)) : turned;
  }

  @Override
  public WaterWheelFixture fixtureOn(Hole hole) {
    double scale = hole.scale();
    return new WaterWheelFixture(
        hole.toScene(at),
        dials.get(RADIUS) * scale,
        hole.physics().get(PhysicsConstant.RAIL_HEIGHT),
        dials.get(ANGLE),
        dials.count(SPOUTS),
        dials.count(CARRY),
        dials.get(RUSH) * scale,
        dials.get(SPEED) * scale,
        dials.get(PERIOD));
  }

  @Override
  public Footprint footprintOn(Hole hole) {
    return Footprint.disc(at, dials.get(RADIUS));
  }
}
