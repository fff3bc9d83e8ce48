package dev.puttsmith.game;

import dev.puttsmith.physics.FanFixture;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.Optional;

/** A small, solid housing that blows over an oblong in front of it. */
public record Fan(Point at, Dials dials, Optional<Art> art) implements Gadget {
  /** The radius of the housing. */
  public static final double HOUSING = 0.35;

  public static final Dial STRENGTH =
      new Dial(
          "strength",
          Dial.Kind.NUMBER,
          0,
          40,
          4,
          "The speed that it adds each second, in tiles a second; the toy green takes away 2.2");
  public static final Dial REACH =
      new Dial("reach", Dial.Kind.LENGTH, 0.5, 50, 4, "How far it blows");
  public static final Dial WIDTH =
      new Dial("width", Dial.Kind.LENGTH, 0.2, 50, 2, "The width of its wind");
  static final List<Dial> DIALS = List.of(ANGLE, STRENGTH, REACH, WIDTH);

  @Override
  public DeviceKind kind() {
    return DeviceKind.FAN;
  }

  @Override
  public FanFixture fixtureOn(Hole hole) {
    double scale = hole.scale();
    return new FanFixture(
        hole.toScene(at),
        HOUSING * scale,
        hole.physics().get(PhysicsConstant.BLOCK_HEIGHT),
        dials.get(ANGLE),
        dials.get(REACH) * scale,
        dials.get(WIDTH) * scale,
        dials.get(STRENGTH) * scale);
  }

  /** Where it blows. */
  public Footprint wind() {
    double half = dials.get(WIDTH) / 2;
    return Footprint.polygon(at.oblong(dials.get(ANGLE), 0, dials.get(REACH), -half, half));
  }

  @Override
  public Footprint footprintOn(Hole hole) {
    return Footprint.disc(at, HOUSING);
  }

  @Override
  public Footprint solidsOn(Hole hole) {
    return footprintOn(hole);
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.fan(this);
  }
}
