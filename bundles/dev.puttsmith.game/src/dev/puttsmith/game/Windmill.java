package dev.puttsmith.game;

import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.WindmillFixture;
import java.util.List;
import java.util.Optional;

/** A house with a passage that its blades shut in turn; see {@link WindmillFixture}. */
public record Windmill(Point at, Dials dials, Optional<Art> art, DeviceInfo info)
    implements Gadget {

  /** However wide the passage is, this much of the house is left on either side. */
  private static final double LEAST_WING = 0.05;

  @Override
  public WindmillFixture fixtureOn(Hole hole) {
    return windmillFixture(hole.toScene(at), hole.scale());
  }

  /** Its shape and its timing, measured in tiles. */
  public WindmillFixture inTiles() {
    return windmillFixture(at, 1);
  }

  @Override
  public double valueOn(Hole hole, Dial dial) {
    return dial.equals(WindmillDials.WIDTH) ? width() : dials.get(dial);
  }

  private double width() {
    return Math.max(
        dials.get(WindmillDials.WIDTH), dials.get(WindmillDials.OPENING) + 2 * LEAST_WING);
  }

  private WindmillFixture windmillFixture(Point centre, double scale) {
    return new WindmillFixture(
        centre,
        dials.get(WindmillDials.ANGLE),
        width() * scale,
        dials.get(WindmillDials.DEPTH) * scale,
        dials.get(WindmillDials.HEIGHT) * scale,
        dials.get(WindmillDials.OPENING) * scale,
        dials.count(WindmillDials.BLADES),
        dials.get(WindmillDials.PERIOD),
        dials.get(WindmillDials.PHASE),
        dials.get(WindmillDials.BLOCKED));
  }

  /** Whether the hole's ball fits through the passage. */
  public boolean passableOn(Hole hole) {
    return dials.get(WindmillDials.OPENING) * hole.scale()
        > 2 * hole.physics().get(PhysicsConstant.BALL_RADIUS);
  }

  @Override
  public Footprint footprintOn(Hole hole) {
    WindmillFixture windmillFixture = inTiles();
    double along = windmillFixture.depth() / 2;
    double across = windmillFixture.width() / 2;
    return Footprint.polygon(at.oblong(windmillFixture.angle(), -along, along, -across, across));
  }

  @Override
  public Footprint solidsOn(Hole hole) {
    List<List<Point>> wings = inTiles().wings();
    return Footprint.polygon(wings.get(0)).and(Footprint.polygon(wings.get(1)));
  }
}
