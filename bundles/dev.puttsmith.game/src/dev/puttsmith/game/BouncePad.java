package dev.puttsmith.game;

import dev.puttsmith.physics.BouncePadFixture;
import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.Optional;

/** A disc in the ground that throws the ball along its arrow. */
public record BouncePad(Point at, Dials dials, Optional<Art> art) implements Gadget {
  public static final Dial SPEED =
      new Dial("speed", Dial.Kind.NUMBER, 0.5, 30, 7, "The speed of its throw, in tiles a second");
  public static final Dial LIFT =
      new Dial(
          "lift", Dial.Kind.DEGREES, 0, 75, 0, "How steeply it throws; at 0 the ball rolls on");
  public static final Dial RADIUS =
      new Dial("radius", Dial.Kind.LENGTH, 0.05, 5, 0.45, "Its radius");
  static final List<Dial> DIALS = List.of(ANGLE, SPEED, LIFT, RADIUS);

  @Override
  public DeviceKind kind() {
    return DeviceKind.PAD;
  }

  @Override
  public BouncePadFixture fixtureOn(Hole hole) {
    return new BouncePadFixture(
        hole.toScene(at),
        dials.get(RADIUS) * hole.scale(),
        dials.get(ANGLE),
        dials.get(SPEED) * hole.scale(),
        dials.get(LIFT));
  }

  @Override
  public Footprint footprintOn(Hole hole) {
    return Footprint.disc(at, dials.get(RADIUS));
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.pad(this);
  }
}
