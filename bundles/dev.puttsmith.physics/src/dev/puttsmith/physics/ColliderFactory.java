package dev.puttsmith.physics;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Builds a layout's colliders for the ball's centre, for a rolling ball or for one in flight. */
public final class ColliderFactory {

  /** A share of a seam's length at which it passes no tile's corner, where a bank may touch it. */
  private static final double OFF_THE_GRID = 0.3819660112501051;

  final List<Collider> fixed = new ArrayList<>();
  final List<GateCollider> gates = new ArrayList<>();
  final List<PinwheelCollider> pinwheels = new ArrayList<>();
  final List<ForceField> fields = new ArrayList<>();
  final ColliderBaseFinder baseFinder;
  final double ballRadius;
  final boolean rolling;
  private final double railBounce;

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
    layout.fixtures().forEach(fixture -> fixture.addTo(this));
    addInGround(Collider.Kind.CUP, layout.cup(), profile.get(PhysicsConstant.CUP_RADIUS), null);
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
  Collider.Traits likeRail(Collider.Kind kind, double top, Fixture fixture, Point at) {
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

  /** A disc that only a rolling ball meets, with its centre. */
  void addInGround(Collider.Kind kind, Point centre, double radius, Fixture fixture) {
    if (rolling) {
      Collider.Traits traits =
          new Collider.Traits(kind, Wall.UNCLEARABLE, 0, fixture, baseFinder.under(centre));
      fixed.add(Collider.ring(traits, centre, radius));
    }
  }

  void addPost(Collider.Traits traits, Point centre, double radius) {
    fixed.add(Collider.ring(traits, centre, radius + ballRadius));
  }

  /** Each is whole in itself, so where two overlap there is no joint to slip through. */
  void addSolids(Fixture fixture, double top) {
    for (ConvexShape solid : fixture.solids()) {
      Collider.Traits wall = likeRail(Collider.Kind.WALL, top, fixture, fixture.centre());
      Collider.Traits corner = likeRail(Collider.Kind.CORNER, top, fixture, fixture.centre());
      double reach = solid.radius() + ballRadius;
      Segment line = solid.lines().get(0);
      if (solid.isPolygon()) {
        double toMiddle =
            solid.lines().stream()
                .mapToDouble(side -> side.inFrontBy(solid.centre()))
                .min()
                .orElseThrow();
        for (Segment side : solid.lines()) {
          fixed.add(Collider.edge(wall, side.reversed(), reach, reach + toMiddle));
          addPost(corner, side.from(), solid.radius());
        }
      } else if (line.length() > 0) {
        fixed.add(Collider.edge(wall, line, reach, reach));
        fixed.add(Collider.edge(wall, line.reversed(), reach, reach));
        solid.core().forEach(end -> addPost(corner, end, solid.radius()));
      } else {
        addPost(corner, line.from(), solid.radius());
      }
    }
  }
}
