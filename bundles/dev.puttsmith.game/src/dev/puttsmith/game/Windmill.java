package dev.puttsmith.game;

import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.WindmillFixture;
import java.util.List;
import java.util.Optional;

/** A house with a passage that its blades shut in turn; see {@link WindmillFixture}. */
public record Windmill(Point at, Dials dials, Optional<Art> art) implements Gadget {
  public static final Dial BLADES =
      new Dial("blades", Dial.Kind.COUNT, 1, 12, 4, "How many blades it has");
  public static final Dial PERIOD =
      new Dial("period", Dial.Kind.SECONDS, 0.5, 60, 6, "The time of one turn");
  public static final Dial PHASE =
      new Dial(
          "phase",
          Dial.Kind.DEGREES,
          -360,
          360,
          0,
          "How far its blades have turned at the start; at 0 one is in front of the passage");
  public static final Dial BLOCKED =
      new Dial(
          "blocked",
          Dial.Kind.RATIO,
          0,
          0.95,
          0.4,
          "The share of the time for which a blade shuts the passage");
  public static final Dial OPENING =
      new Dial("opening", Dial.Kind.LENGTH, 0.05, 10, 1, "The width of its passage");
  public static final Dial WIDTH =
      new Dial("width", Dial.Kind.LENGTH, 0.2, 30, 3, "The width of its house");
  public static final Dial DEPTH =
      new Dial("depth", Dial.Kind.LENGTH, 0.2, 10, 1, "The length of its passage");
  public static final Dial HEIGHT =
      new Dial("height", Dial.Kind.LENGTH, 0.5, 20, 2.5, "How tall it looks");
  static final List<Dial> DIALS =
      List.of(ANGLE, BLADES, PERIOD, PHASE, BLOCKED, OPENING, WIDTH, DEPTH, HEIGHT);

  /** However wide the passage is, this much of the house is left on either side. */
  private static final double LEAST_WING = 0.05;

  @Override
  public DeviceKind kind() {
    return DeviceKind.WINDMILL;
  }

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
    return dial.equals(WIDTH) ? width() : dials.get(dial);
  }

  private double width() {
    return Math.max(dials.get(WIDTH), dials.get(OPENING) + 2 * LEAST_WING);
  }

  private WindmillFixture windmillFixture(Point centre, double scale) {
    return new WindmillFixture(
        centre,
        dials.get(ANGLE),
        width() * scale,
        dials.get(DEPTH) * scale,
        dials.get(HEIGHT) * scale,
        dials.get(OPENING) * scale,
        dials.count(BLADES),
        dials.get(PERIOD),
        dials.get(PHASE),
        dials.get(BLOCKED));
  }

  /** Whether the hole's ball fits through the passage. */
  public boolean passableOn(Hole hole) {
    return dials.get(OPENING) * hole.scale() > 2 * hole.physics().get(PhysicsConstant.BALL_RADIUS);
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

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.windmill(this);
  }
}
