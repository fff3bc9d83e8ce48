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
public record WaterWheel(Point at, Dials dials, Optional<Art> art, DeviceInfo info)
    implements Gadget {

  @Override
  public Gadget turned(Orientation orientation, UnaryOperator<Point> places) {
    Gadget turned = Gadget.super.turned(orientation, places);
    return orientation.mirrored()
        ? turned.with(WaterWheelDials.CARRY, -dials.count(WaterWheelDials.CARRY))
        : turned;
  }

  @Override
  public WaterWheelFixture fixtureOn(Hole hole) {
    double scale = hole.scale();
    return new WaterWheelFixture(
        hole.toScene(at),
        dials.get(WaterWheelDials.RADIUS) * scale,
        hole.physics().get(PhysicsConstant.RAIL_HEIGHT),
        dials.get(WaterWheelDials.ANGLE),
        dials.count(WaterWheelDials.SPOUTS),
        dials.count(WaterWheelDials.CARRY),
        dials.get(WaterWheelDials.RUSH) * scale,
        dials.get(WaterWheelDials.SPEED) * scale,
        dials.get(WaterWheelDials.PERIOD));
  }

  @Override
  public Footprint footprintOn(Hole hole) {
    return Footprint.disc(at, dials.get(WaterWheelDials.RADIUS));
  }
}
