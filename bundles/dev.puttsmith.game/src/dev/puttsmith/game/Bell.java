package dev.puttsmith.game;

import dev.puttsmith.physics.BellFixture;
import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.Optional;

/** A bell on a post, which rings when the ball drops. It may stand beside the course. */
public record Bell(Point at, Dials dials, Optional<Art> art) implements Gadget {
  public static final Dial HEIGHT =
      new Dial("height", Dial.Kind.LENGTH, 0.2, 10, 0.8, "How tall it is");
  public static final Dial RADIUS =
      new Dial("radius", Dial.Kind.LENGTH, 0.01, 5, 0.03, "The radius of its post");
  static final List<Dial> DIALS = List.of(HEIGHT, RADIUS);

  @Override
  public DeviceKind kind() {
    return DeviceKind.BELL;
  }

  @Override
  public BellFixture fixtureOn(Hole hole) {
    return new BellFixture(
        hole.toScene(at), dials.get(RADIUS) * hole.scale(), dials.get(HEIGHT) * hole.scale());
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
    return visitor.bell(this);
  }
}
