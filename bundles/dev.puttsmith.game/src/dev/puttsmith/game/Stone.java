package dev.puttsmith.game;

import dev.puttsmith.physics.BumperFixture;
import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** A boulder in the way: a bumper without a kick. */
public record Stone(Point at, Dials dials, Optional<Art> art) implements Gadget {
  public static final Dial RADIUS =
      new Dial("radius", Dial.Kind.LENGTH, 0.05, 5, 0.12, "Its radius");
  public static final Dial BOUNCE =
      new Dial(
          "bounce",
          Dial.Kind.RATIO,
          0,
          1,
          0.6,
          "The share of its speed into the stone that the ball gets back");
  static final List<Dial> DIALS = List.of(RADIUS, BOUNCE);

  /** As a multiple of its radius. */
  private static final double HEIGHT = 1.2;

  @Override
  public DeviceKind kind() {
    return DeviceKind.STONE;
  }

  @Override
  public BumperFixture fixtureOn(Hole hole) {
    double radius = dials.get(RADIUS) * hole.scale();
    return new BumperFixture(
        hole.toScene(at), radius, HEIGHT * radius, OptionalDouble.of(dials.get(BOUNCE)));
  }

  @Override
  public Footprint footprintOn(Hole hole) {
    return Footprint.disc(at, dials.get(RADIUS));
  }

  @Override
  public Footprint solidsOn(Hole hole) {
    return footprintOn(hole);
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.stone(this);
  }
}
