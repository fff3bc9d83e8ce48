package dev.puttsmith.game;

import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PinwheelFixture;
import dev.puttsmith.physics.Point;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** A post whose arms sweep round just above the ground; see {@link PinwheelFixture}. */
public record Pinwheel(Point at, Dials dials, Optional<Art> art, DeviceInfo info)
    implements Gadget {

  private static final double SHORTEST_PERIOD = 0.5;

  /** As shares of its reach. */
  private static final double POST = 0.12;

  private static final double THICKNESS = 0.08;

  @Override
  public double valueOn(Hole hole, Dial dial) {
    double value = dials.get(dial);
    if (dial.equals(PinwheelDials.PERIOD) && Math.abs(value) < SHORTEST_PERIOD) {
      return value < 0 ? -SHORTEST_PERIOD : SHORTEST_PERIOD;
    }
    return value;
  }

  @Override
  public PinwheelFixture fixtureOn(Hole hole) {
    double reach = dials.get(PinwheelDials.RADIUS) * hole.scale();
    return new PinwheelFixture(
        hole.toScene(at),
        POST * reach,
        reach,
        THICKNESS * reach,
        hole.physics().get(PhysicsConstant.GATE_HEIGHT),
        dials.count(PinwheelDials.BLADES),
        valueOn(hole, PinwheelDials.PERIOD),
        dials.get(PinwheelDials.ANGLE));
  }

  @Override
  public Gadget turned(Orientation orientation, UnaryOperator<Point> places) {
    Gadget turned = Gadget.super.turned(orientation, places);
    return orientation.mirrored()
        ? turned.with(PinwheelDials.PERIOD, -dials.get(PinwheelDials.PERIOD))
        : turned;
  }

  @Override
  public Footprint footprintOn(Hole hole) {
    return Footprint.disc(at, dials.get(PinwheelDials.RADIUS));
  }

  @Override
  public Footprint solidsOn(Hole hole) {
    return Footprint.disc(at, POST * dials.get(PinwheelDials.RADIUS));
  }
}
