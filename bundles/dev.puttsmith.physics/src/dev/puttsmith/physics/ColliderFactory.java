package dev.puttsmith.physics;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Builds a layout's colliders for the ball's centre, for a rolling ball or for one in flight. */
final class ColliderFactory implements Fixture.Visitor<List<Collider>> {

  /** A share of a seam's length at which it passes no tile's corner, where a bank may touch it. */
  private static final double OFF_THE_GRID = 0.3819660112501051;

  final List<Collider> fixed = new ArrayList<>();
  final List<GateCollider> gates = new ArrayList<>();
  final List<PinwheelCollider> pinwheels = new ArrayList<>();
  private final ColliderBaseFinder baseFinder;
  private final double ballRadius;
  private final double railBounce;
  private final boolean rolling;

  private ColliderFactory(
      HoleLayout layout, PhysicsProfile profile, GroundIndex ground, boolean rolling) {
    ballRadius = profile.get(PhysicsConstant.BALL_RADIUS);
    railBounce = profile.get(PhysicsConstant.RAIL_BOUNCE);
    this.rolling = rolling;
    baseFinder = new ColliderBaseFinder(layout, profile, ground, rolling);
    addWalls(layout);
    for (Segment seam : layout.seams()) {
      if (!rolling || canBeRolledOver(seam, ground)) {
        fixed.add(Collider.seam(seam));
        fixed.add(Collider.seam(seam.reversed()));
      }
    }
    for (Fixture fixture : layout.fixtures()) {
      fixed.addAll(fixture.accept(this));
    }
    fixed.addAll(
        inTheGround(
            Collider.Kind.CUP, layout.cup(), profile.get(PhysicsConstant.CUP_RADIUS), null));
  }

  static ColliderFactory rolling(HoleLayout layout, PhysicsProfile profile, GroundIndex ground) {
    return new ColliderFactory(layout, profile, ground, true);
  }

  static ColliderFactory flying(HoleLayout layout, PhysicsProfile profile, GroundIndex ground) {
    return new ColliderFactory(layout, profile, ground, false);
  }

  private void addWalls(HoleLayout layout) {
    for (Wall wall : layout.walls()) {
      Collider.Traits traits =
          new Collider.Traits(
              Collider.Kind.WALL, topOf(wall), bounceOf(wall), null, baseFinder.of(wall));
      fixed.add(Collider.edge(traits, wall.face(), ballRadius, ballRadius + wall.thickness() / 2));
    }
    List<WallCornerFinder.Corner> corners =
        new ArrayList<>(WallCornerFinder.of(layout, ballRadius));
    // Of corners in one place the ball meets the first, which must not depend on the way round.
    corners.sort(Comparator.comparingDouble(this::bounceOf));
    for (WallCornerFinder.Corner corner : corners) {
      double foot = Math.min(corner.oneFoot(), corner.otherFoot());
      double top =
          Math.min(
              corner.oneFoot() - foot + topOf(corner.one()),
              corner.otherFoot() - foot + topOf(corner.other()));
      double bounce = bounceOf(corner);
      Collider.Traits traits =
          new Collider.Traits(Collider.Kind.CORNER, top, bounce, null, baseFinder.level(foot));
      fixed.add(Collider.ring(traits, corner.at(), ballRadius));
    }
  }

  /** A rolling ball is kept in by rails and blocks even from high on a ramp. */
  private double topOf(Wall wall) {
    return rolling && wall.kind() != Wall.Kind.RAMP ? Wall.UNCLEARABLE : wall.top();
  }

  private double bounceOf(Wall wall) {
    return wall.bounce().orElse(railBounce);
  }

  private double bounceOf(WallCornerFinder.Corner corner) {
    return Math.min(bounceOf(corner.one()), bounceOf(corner.other()));
  }

  /** A part of a fixture that is like a rail to the ball. */
  private Collider.Traits likeRail(Collider.Kind kind, double top, Fixture fixture, Point at) {
    return new Collider.Traits(
        kind, rolling ? Wall.UNCLEARABLE : top, railBounce, fixture, baseFinder.under(at));
  }

  /** The seams at the foot of rails and blocks are not: the wall comes first. */
  private static boolean canBeRolledOver(Segment seam, GroundIndex ground) {
    double x = seam.from().x() + OFF_THE_GRID * (seam.to().x() - seam.from().x());
    double y = seam.from().y() + OFF_THE_GRID * (seam.to().y() - seam.from().y());
    double dx = seam.normal().x() * Collider.SLACK;
    double dy = seam.normal().y() * Collider.SLACK;
    return ground.at(x + dx, y + dy).open() && ground.at(x - dx, y - dy).open();
  }

  @Override
  public List<Collider> bumper(BumperFixture bumper) {
    double bounce = bumper.bounce().orElse(CollisionResponse.USUAL_KICK);
    return List.of(
        Collider.ring(
            new Collider.Traits(
                Collider.Kind.BUMPER,
                bumper.top(),
                bounce,
                bumper,
                baseFinder.under(bumper.centre())),
            bumper.centre(),
            bumper.radius() + ballRadius));
  }

  @Override
  public List<Collider> portal(PortalFixture portal) {
    return inTheGround(Collider.Kind.PORTAL, portal.centre(), portal.radius(), portal);
  }

  @Override
  public List<Collider> bouncePad(BouncePadFixture pad) {
    return inTheGround(Collider.Kind.PAD, pad.centre(), pad.radius(), pad);
  }

  private List<Collider> inTheGround(
      Collider.Kind kind, Point centre, double radius, Fixture fixture) {
    Collider.Traits traits =
        new Collider.Traits(kind, Wall.UNCLEARABLE, 0, fixture, baseFinder.under(centre));
    return rolling ? List.of(Collider.ring(traits, centre, radius)) : List.of();
  }

  @Override
  public List<Collider> gate(GateFixture gateFixture) {
    gates.add(
        new GateCollider(
            gateFixture,
            ballRadius,
            true,
            baseFinder.highestNear(gateFixture.centre(), gateFixture.reach()),
            baseFinder.under(gateFixture.centre())));
    return List.of();
  }

  /**
   * It is whole in itself, so where it overlaps another solid there is no joint to slip through.
   */
  @Override
  public List<Collider> bank(BankFixture bank) {
    Segment line = bank.line();
    double reach = bank.thickness() / 2 + ballRadius;
    Collider.Traits end = likeRail(Collider.Kind.CORNER, bank.top(), bank, line.middle());
    Collider.Traits side = likeRail(Collider.Kind.WALL, bank.top(), bank, line.middle());
    return line.length() == 0
        ? List.of(Collider.ring(end, line.from(), reach))
        : List.of(
            Collider.edge(side, line, reach, reach),
            Collider.edge(side, line.reversed(), reach, reach),
            Collider.ring(end, line.from(), reach),
            Collider.ring(end, line.to(), reach));
  }

  @Override
  public List<Collider> fan(FanFixture fan) {
    return post(fan, fan.centre(), fan.radius(), fan.top());
  }

  @Override
  public List<Collider> waterWheel(WaterWheelFixture wheel) {
    Collider.Traits rim =
        likeRail(
            rolling ? Collider.Kind.WHEEL : Collider.Kind.CORNER,
            wheel.top(),
            wheel,
            wheel.centre());
    return List.of(Collider.ring(rim, wheel.centre(), wheel.radius() + ballRadius));
  }

  @Override
  public List<Collider> windmill(WindmillFixture windmillFixture) {
    List<Collider> parts = new ArrayList<>();
    Collider.Traits wall =
        likeRail(Collider.Kind.WALL, Wall.UNCLEARABLE, windmillFixture, windmillFixture.centre());
    Collider.Traits corner =
        likeRail(Collider.Kind.CORNER, Wall.UNCLEARABLE, windmillFixture, windmillFixture.centre());
    double toMiddle =
        Math.min(windmillFixture.depth(), (windmillFixture.width() - windmillFixture.opening()) / 2)
            / 2;
    for (List<Point> wing : windmillFixture.wings()) {
      for (Segment side : Segment.around(wing)) {
        parts.add(Collider.edge(wall, side.reversed(), ballRadius, ballRadius + toMiddle));
        parts.add(Collider.ring(corner, side.from(), ballRadius));
      }
    }
    Collider.Traits door =
        likeRail(Collider.Kind.DOOR, Wall.UNCLEARABLE, windmillFixture, windmillFixture.centre());
    parts.add(Collider.edge(door, windmillFixture.door(), ballRadius, 0));
    parts.add(Collider.edge(door, windmillFixture.door().reversed(), ballRadius, 0));
    Point doorway =
        windmillFixture.centre().towards(windmillFixture.angle(), -windmillFixture.depth() / 2, 0);
    GateFixture sweep =
        new GateFixture(doorway, windmillFixture.angle(), windmillFixture.opening(), 0, 0, 0, 0, 0);
    gates.add(new GateCollider(sweep, ballRadius, false, 0, null));
    return parts;
  }

  @Override
  public List<Collider> loop(LoopFixture loop) {
    Collider.Traits traits =
        likeRail(
            Collider.Kind.LOOP,
            2 * loop.radius(),
            loop,
            loop.entry().towards(loop.angle(), -ballRadius, 0));
    return loop.mouths().stream()
        .map(mouth -> Collider.edge(traits, mouth, LoopIntegrator.SET_OUT, 0))
        .toList();
  }

  @Override
  public List<Collider> pinwheel(PinwheelFixture pinwheelFixture) {
    pinwheels.add(
        new PinwheelCollider(
            pinwheelFixture, ballRadius, baseFinder.under(pinwheelFixture.centre())));
    return post(
        pinwheelFixture, pinwheelFixture.centre(), pinwheelFixture.post(), pinwheelFixture.top());
  }

  @Override
  public List<Collider> bell(BellFixture bell) {
    return post(bell, bell.centre(), bell.radius(), bell.top());
  }

  private List<Collider> post(Fixture fixture, Point centre, double radius, double top) {
    return List.of(
        Collider.ring(
            likeRail(Collider.Kind.CORNER, top, fixture, centre), centre, radius + ballRadius));
  }

  @Override
  public List<Collider> pickup(PickupFixture pickupFixture) {
    return List.of();
  }
}
