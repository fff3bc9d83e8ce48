package dev.puttsmith.game;

import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.WaterWheelFixture;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * A paddle wheel that lies flat in a basin; see {@link WaterWheelFixture}. Its angle points at a
 * spout.
 */
public record WaterWheel(Point at, Dials dials, Optional<Art> art) implements Gadget {
  public static final Dial RADIUS =
      new Dial("radius", Dial.Kind.LENGTH, 0.3, 5, 0.9, "The radius of its basin");
  public static final Dial SPOUTS =
      new Dial("spouts", Dial.Kind.COUNT, 2, 12, 4, "How many ways in and out it has");
  public static final Dial CARRY =
      new Dial(
          "carry",
          Dial.Kind.COUNT,
          -6,
          6,
          1,
          "How many spouts clockwise it carries a slow ball; anticlockwise when negative");
  public static final Dial RUSH =
      new Dial(
          "rush",
          Dial.Kind.NUMBER,
          0,
          100,
          5,
          "A ball that arrives at this many tiles a second, or more, is carried twice as far");
  public static final Dial SPEED =
      new Dial(
          "speed",
          Dial.Kind.NUMBER,
          0.5,
          30,
          4,
          "The ball's speed as it leaves, in tiles a second");
  public static final Dial PERIOD =
      new Dial("period", Dial.Kind.SECONDS, 0.5, 10, 3, "The time of one turn");
  static final List<Dial> DIALS = List.of(ANGLE, RADIUS, SPOUTS, CARRY, RUSH, SPEED, PERIOD);

  @Override
  public DeviceKind kind() {
    return DeviceKind.WHEEL;
  }

  @Override
  public Gadget turned(Orientation orientation, UnaryOperator<Point> places) {
    Gadget turned = Gadget.super.turned(orientation, places);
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

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.wheel(this);
  }
}
