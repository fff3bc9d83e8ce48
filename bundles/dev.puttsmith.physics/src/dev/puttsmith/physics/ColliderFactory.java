package dev.puttsmith.physics;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;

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
  private final double railGrip;
  private final List<Barrier> barriers;

  private ColliderFactory(
      HoleLayout layout, PhysicsProfile profile, GroundIndex ground, boolean rolling) {
    ballRadius = profile.get(PhysicsConstant.BALL_RADIUS);
    railBounce = profile.get(PhysicsConstant.RAIL_BOUNCE);
    railGrip = profile.get(PhysicsConstant.RAIL_GRIP);
    barriers = PhysicsScene.barriersOf(layout);
    this.rolling = rolling;
    baseFinder = new ColliderBaseFinder(layout, profile, ground, rolling);
    addWalls(layout);
    for (Segment seam : layout.seams()) {
      if (!rolling || layout.form() == HoleLayout.Form.SHAPED || canBeRolledOver(seam, ground)) {
        fixed.add(Collider.seam(seam));
        fixed.add(Collider.seam(seam.reversed()));
      }
    }
    layout.fixtures().forEach(fixture -> fixture.addTo(this));
    for (Point cup : layout.cups()) {
      addInGround(Collider.Kind.CUP, cup, profile.get(PhysicsConstant.CUP_RADIUS), null);
    }
    if (layout.facets().stream().anyMatch(facet -> facet.overrides().pushes())) {
      fields.add(new GroundPushField());
    }
    // A seam ends a chord, and so changes a way that bends.
    if (rolling && !fields.isEmpty()) {
      fixed.replaceAll(each -> each.kind == Collider.Kind.SEAM ? each.lengthened() : each);
    }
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
              Collider.Kind.WALL,
              topOf(wall),
              bounceOf(wall),
              null,
              baseFinder.of(wall),
              rulesOf(wall.finish(), null, -1));
      addFace(traits, wall.leg(), 0, wall.thickness() / 2);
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
      SurfaceOverrides finish =
          corner.one().finish().equals(corner.other().finish())
              ? corner.one().finish()
              : SurfaceOverrides.USUAL;
      Collider.Traits traits =
          new Collider.Traits(
              Collider.Kind.CORNER,
              top,
              bounce,
              null,
              baseFinder.level(foot),
              rulesOf(finish, null, -1));
      fixed.add(Collider.ring(traits, corner.at(), ballRadius));
    }
  }

  /** A rolling ball is kept in by rails and blocks even from high on a ramp. */
  private double topOf(Wall wall) {
    return rolling && wall.kind() != Wall.Kind.RAMP ? Wall.UNCLEARABLE : wall.top();
  }

  private double bounceOf(Wall wall) {
    return wall.finish().bounce().orElse(railBounce);
  }

  private double bounceOf(WallCornerFinder.Corner corner) {
    return Math.min(bounceOf(corner.one()), bounceOf(corner.other()));
  }

  /** A part of a fixture that is like a rail to the ball. */
  Collider.Traits likeRail(Collider.Kind kind, double top, Fixture fixture, Point at) {
    return new Collider.Traits(
        kind,
        rolling ? Wall.UNCLEARABLE : top,
        railBounce,
        fixture,
        baseFinder.under(at),
        rulesOf(SurfaceOverrides.USUAL, null, -1));
  }

  /** A wall of a fixture, which lets through a ball that heads some way, unless that is null. */
  Collider.Traits solid(Fixture fixture, double top, SurfaceOverrides finish, Point way) {
    return new Collider.Traits(
        Collider.Kind.WALL,
        rolling ? Wall.UNCLEARABLE : top,
        finish.bounce().orElse(railBounce),
        fixture,
        baseFinder.under(fixture.centre()),
        rulesOf(finish, way, numberOf(fixture)));
  }

  private int numberOf(Fixture fixture) {
    for (int i = 0; fixture instanceof Barrier && i < barriers.size(); i++) {
      if (barriers.get(i) == fixture) {
        return i;
      }
    }
    return -1;
  }

  private SolidRules rulesOf(SurfaceOverrides finish, Point way, int barrier) {
    return SolidRules.of(finish.grip().orElse(railGrip), finish.kick(), way, barrier);
  }

  /**
   * A face that stands so far in front of a leg.
   *
   * @param depth how far behind the leg its solid goes on
   */
  void addFace(Collider.Traits traits, PathLeg leg, double setOut, double depth) {
    double reach = setOut + ballRadius;
    if (!leg.isArc()) {
      fixed.add(Collider.edge(traits, leg.chord(), reach, reach + depth));
      return;
    }
    for (PathLeg part : leg.parts(ArcFace.MOST_DEGREES)) {
      ArcFace face = ArcFace.of(part, reach);
      if (face.radius() > Collider.SLACK) {
        fixed.add(Collider.arc(traits, face, reach + depth));
      }
    }
  }

  /** A wall with two faces and round ends. */
  void addBar(Collider.Traits traits, PathLeg line, double thickness) {
    if (line.length() > 0) {
      addFace(traits, line, thickness / 2, 0);
      addFace(traits, line.reversed(), thickness / 2, 0);
      addPost(traits.as(Collider.Kind.CORNER), line.from(), thickness / 2);
    }
    addPost(traits.as(Collider.Kind.CORNER), line.to(), thickness / 2);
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
    addInGround(kind, centre, radius, OptionalDouble.empty(), fixture);
  }

  /** The same in the ground at one level, or with none in the highest. */
  void addInGround(
      Collider.Kind kind, Point centre, double radius, OptionalDouble level, Fixture fixture) {
    if (rolling) {
      ColliderBase base =
          level.isPresent()
              ? baseFinder.under(centre, level.getAsDouble())
              : baseFinder.under(centre);
      Collider.Traits traits = new Collider.Traits(kind, Wall.UNCLEARABLE, 0, fixture, base);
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
      if (solid.isPolygon()) {
        double toMiddle =
            solid.lines().stream()
                .mapToDouble(side -> side.inFrontBy(solid.centre()))
                .min()
                .orElseThrow();
        for (Segment side : solid.lines()) {
          addFace(wall, PathLeg.of(side.reversed()), solid.radius(), toMiddle);
          addPost(wall.as(Collider.Kind.CORNER), side.from(), solid.radius());
        }
      } else {
        addBar(wall, PathLeg.of(solid.lines().get(0)), 2 * solid.radius());
      }
    }
  }
}
