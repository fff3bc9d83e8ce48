package dev.puttsmith.game;

import dev.puttsmith.physics.Bell;
import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.Optional;

/** A bell on a post, which rings when the ball drops. It may stand beside the course. */
public record CupBell(Point at, Dials dials, Optional<Art> art) implements Gadget {
  public static final Dial HEIGHT =
      new Dial("height", Dial.Kind.LENGTH, 0.2, 10, 0.8, "How tall it is");
  static final List<Dial> DIALS = List.of(HEIGHT);

  /** The radius of its post, as a share of its height. */
  private static final double POST = 0.04;

  @Override
  public DeviceKind kind() {
    return DeviceKind.BELL;
  }

  @Override
  public Bell fixtureOn(Hole hole) {
    double height = dials.get(HEIGHT) * hole.scale();
    return new Bell(hole.toScene(at), POST * height, height);
  }

  @Override
  public Footprint footprintOn(Hole hole) {
    return Footprint.disc(at, POST * dials.get(HEIGHT));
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
