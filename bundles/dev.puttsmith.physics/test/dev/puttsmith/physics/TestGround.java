package dev.puttsmith.physics;

import java.util.ArrayList;
import java.util.List;

/** Contoured ground for tests, laid by hand under real physics. */
final class TestGround {
  static final double RADIUS = PhysicsProfile.REAL.get(PhysicsConstant.BALL_RADIUS);
  static final double GRAVITY = PhysicsProfile.REAL.get(PhysicsConstant.GRAVITY);
  static final double FRICTION = PhysicsProfile.REAL.get(PhysicsConstant.FRICTION);
  static final double PULL = GRAVITY * 5 / 7;

  private final List<Facet> facets = new ArrayList<>();
  private final List<Wall> walls = new ArrayList<>();
  private final List<Fixture> fixtures = new ArrayList<>();

  /** A rectangle, whose plane has this height at the origin. */
  TestGround slab(Bounds box, double height, double slopeX, double slopeY) {
    return slab(box, Surface.GREEN, height, slopeX, slopeY);
  }

  TestGround slab(Bounds box, Surface surface, double height, double slopeX, double slopeY) {
    List<Point> corners =
        List.of(
            new Point(box.left(), box.top()),
            new Point(box.right(), box.top()),
            new Point(box.right(), box.bottom()),
            new Point(box.left(), box.bottom()));
    double first = height + slopeX * box.left() + slopeY * box.top();
    facets.add(new Facet(corners, surface, first, slopeX, slopeY));
    return this;
  }

  /** Puts rails round the last slab. */
  TestGround railed(double top) {
    Segment.around(facets.get(facets.size() - 1).outline()).forEach(side -> rail(side, top));
    return this;
  }

  /** A rail on the plane of the last slab. */
  TestGround rail(Segment face, double top) {
    Facet under = facets.get(facets.size() - 1);
    walls.add(
        new Wall(
            face,
            Wall.Kind.RAIL,
            top,
            SurfaceOverrides.USUAL,
            under.heightAt(face.from().x(), face.from().y()),
            under.heightAt(face.to().x(), face.to().y())));
    return this;
  }

  TestGround with(Fixture fixture) {
    fixtures.add(fixture);
    return this;
  }

  PhysicsScene scene() {
    return scene(PhysicsProfile.REAL);
  }

  /** The tee is at the origin, and the cup out of the way. */
  PhysicsScene scene(PhysicsProfile profile) {
    return new PhysicsScene(
        profile,
        new HoleLayout(
            facets,
            List.of(),
            walls,
            fixtures,
            List.of(new Point(0, 0)),
            List.of(new Point(99, 99)),
            HoleLayout.Form.CONTOURED));
  }

  static ShotResult putt(PhysicsScene scene, double angle, double speed) {
    return scene.play(new Shot(scene.layout().tee(), angle, speed, 0));
  }

  static List<ShotEvent.Kind> kinds(ShotResult result) {
    return result.events().stream().map(ShotEvent::kind).toList();
  }
}
