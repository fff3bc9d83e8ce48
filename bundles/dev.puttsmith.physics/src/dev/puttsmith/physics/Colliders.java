package dev.puttsmith.physics;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A layout as the ball's centre meets it, when rolling or when in flight. */
final class Colliders implements Fixture.Visitor<List<Collider>> {
  private static final double UNCLEARABLE = Double.POSITIVE_INFINITY;

  /** A share of a seam's length at which it passes no tile's corner, where a bank may touch it. */
  private static final double OFF_THE_GRID = 0.3819660112501051;

  final List<Collider> fixed = new ArrayList<>();
  final List<Bar> bars = new ArrayList<>();
  private final double ballRadius;
  private final double railBounce;
  private final boolean rolling;

  private Colliders(Layout layout, Profile profile, Ground ground, boolean rolling) {
    ballRadius = profile.get(Constant.BALL_RADIUS);
    railBounce = profile.get(Constant.RAIL_BOUNCE);
    this.rolling = rolling;
    addWalls(layout.walls());
    for (Segment seam : layout.seams()) {
      if (!rolling || canBeRolledOver(seam, ground)) {
        fixed.add(Collider.seam(seam));
        fixed.add(Collider.seam(seam.reversed()));
      }
    }
    for (Fixture fixture : layout.fixtures()) {
      fixed.addAll(fixture.accept(this));
    }
    if (rolling) {
      fixed.add(
          Collider.disc(Collider.Kind.CUP, layout.cup(), profile.get(Constant.CUP_RADIUS), null));
    }
  }

  static Colliders rolling(Layout layout, Profile profile, Ground ground) {
    return new Colliders(layout, profile, ground, true);
  }

  static Colliders flying(Layout layout, Profile profile, Ground ground) {
    return new Colliders(layout, profile, ground, false);
  }

  private void addWalls(List<Wall> walls) {
    Map<Point, List<Wall>> byStart = new HashMap<>();
    for (Wall wall : walls) {
      fixed.add(
          Collider.edge(
              new Collider.Traits(Collider.Kind.WALL, topOf(wall), bounceOf(wall), null),
              wall.face(),
              ballRadius,
              ballRadius));
      byStart.computeIfAbsent(wall.face().from(), start -> new ArrayList<>()).add(wall);
    }
    for (Wall wall : walls) {
      Point corner = wall.face().to();
      Point normal = wall.face().normal();
      for (Wall next : byStart.getOrDefault(corner, List.of())) {
        Point beyond = next.face().to();
        if (normal.x() * (beyond.x() - corner.x()) + normal.y() * (beyond.y() - corner.y()) < 0) {
          double top = Math.min(topOf(wall), topOf(next));
          double bounce = Math.min(bounceOf(wall), bounceOf(next));
          fixed.add(
              Collider.ring(
                  new Collider.Traits(Collider.Kind.CORNER, top, bounce, null),
                  corner,
                  ballRadius));
        }
      }
    }
  }

  /** A rolling ball is kept in by rails and blocks even from high on a ramp. */
  private double topOf(Wall wall) {
    return rolling && wall.kind() != Wall.Kind.RAMP ? UNCLEARABLE : wall.top();
  }

  private double bounceOf(Wall wall) {
    return wall.bounce().orElse(railBounce);
  }

  /** A part of a fixture that is like a rail to the ball. */
  private Collider.Traits likeRail(Collider.Kind kind, double top, Fixture fixture) {
    return new Collider.Traits(kind, rolling ? UNCLEARABLE : top, railBounce, fixture);
  }

  /** The seams at the foot of rails and blocks are not: the wall comes first. */
  private static boolean canBeRolledOver(Segment seam, Ground ground) {
    double x = seam.from().x() + OFF_THE_GRID * (seam.to().x() - seam.from().x());
    double y = seam.from().y() + OFF_THE_GRID * (seam.to().y() - seam.from().y());
    double dx = seam.normal().x() * Collider.SLACK;
    double dy = seam.normal().y() * Collider.SLACK;
    return ground.at(x + dx, y + dy).open() && ground.at(x - dx, y - dy).open();
  }

  @Override
  public List<Collider> bumper(Bumper bumper) {
    double bounce = bumper.bounce().orElse(Impacts.USUAL_KICK);
    return List.of(
        Collider.ring(
            new Collider.Traits(Collider.Kind.BUMPER, bumper.top(), bounce, bumper),
            bumper.centre(),
            bumper.radius() + ballRadius));
  }

  @Override
  public List<Collider> portal(Portal portal) {
    return inTheGround(Collider.Kind.PORTAL, portal.centre(), portal.radius(), portal);
  }

  @Override
  public List<Collider> launcher(Launcher pad) {
    return inTheGround(Collider.Kind.PAD, pad.centre(), pad.radius(), pad);
  }

  private List<Collider> inTheGround(
      Collider.Kind kind, Point centre, double radius, Fixture fixture) {
    return rolling ? List.of(Collider.disc(kind, centre, radius, fixture)) : List.of();
  }

  @Override
  public List<Collider> slider(Slider slider) {
    bars.add(new Bar(slider, ballRadius, true));
    return List.of();
  }

  /**
   * It is whole in itself, so where it overlaps another solid there is no joint to slip through.
   */
  @Override
  public List<Collider> plank(Plank plank) {
    Segment line = plank.line();
    double reach = plank.thickness() / 2 + ballRadius;
    Collider.Traits end = likeRail(Collider.Kind.CORNER, plank.top(), plank);
    Collider.Traits side = likeRail(Collider.Kind.WALL, plank.top(), plank);
    return line.length() == 0
        ? List.of(Collider.ring(end, line.from(), reach))
        : List.of(
            Collider.edge(side, line, reach, reach),
            Collider.edge(side, line.reversed(), reach, reach),
            Collider.ring(end, line.from(), reach),
            Collider.ring(end, line.to(), reach));
  }

  @Override
  public List<Collider> blower(Blower fan) {
    Collider.Traits housing = likeRail(Collider.Kind.CORNER, fan.top(), fan);
    return List.of(Collider.ring(housing, fan.centre(), fan.radius() + ballRadius));
  }

  @Override
  public List<Collider> turbine(Turbine wheel) {
    Collider.Traits rim =
        likeRail(rolling ? Collider.Kind.WHEEL : Collider.Kind.CORNER, wheel.top(), wheel);
    return List.of(Collider.ring(rim, wheel.centre(), wheel.radius() + ballRadius));
  }

  @Override
  public List<Collider> mill(Mill mill) {
    List<Collider> parts = new ArrayList<>();
    Collider.Traits wall = likeRail(Collider.Kind.WALL, UNCLEARABLE, mill);
    Collider.Traits corner = likeRail(Collider.Kind.CORNER, UNCLEARABLE, mill);
    double toMiddle = Math.min(mill.depth(), (mill.width() - mill.opening()) / 2) / 2;
    for (List<Point> wing : mill.wings()) {
      for (Segment side : Segment.around(wing)) {
        parts.add(Collider.edge(wall, side.reversed(), ballRadius, ballRadius + toMiddle));
        parts.add(Collider.ring(corner, side.from(), ballRadius));
      }
    }
    Collider.Traits door = likeRail(Collider.Kind.DOOR, UNCLEARABLE, mill);
    parts.add(Collider.edge(door, mill.door(), ballRadius, 0));
    parts.add(Collider.edge(door, mill.door().reversed(), ballRadius, 0));
    Point doorway = mill.centre().towards(mill.angle(), -mill.depth() / 2, 0);
    Slider sweep = new Slider(doorway, mill.angle(), mill.opening(), 0, 0, 0, 0, 0);
    bars.add(new Bar(sweep, ballRadius, false));
    return parts;
  }

  @Override
  public List<Collider> prize(Prize prize) {
    return List.of();
  }
}
