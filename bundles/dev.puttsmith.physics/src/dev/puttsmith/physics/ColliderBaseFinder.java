package dev.puttsmith.physics;

/**
 * Finds the planes that walls and fixtures stand on, on contoured ground. On other ground their
 * base is null.
 */
final class ColliderBaseFinder {
  private static final double SHARE_OF_CLEARANCE = 0.75;

  final boolean contoured;

  private final GroundIndex ground;
  private final double cellar;
  private final double attic;

  ColliderBaseFinder(
      HoleLayout layout, PhysicsProfile profile, GroundIndex ground, boolean rolling) {
    this.ground = ground;
    contoured = layout.contoured();
    double ball = 2 * profile.get(PhysicsConstant.BALL_RADIUS);
    // A ball on a ramp is on the level of the walls beside it, but one on another lane is not.
    double storey = profile.get(PhysicsConstant.RAMP_RISE) + ball;
    double toNextLevel = Math.max(ball, SHARE_OF_CLEARANCE * ground.clearance);
    cellar = ground.layered ? Math.min(storey, toNextLevel) : Double.POSITIVE_INFINITY;
    attic = rolling ? cellar : Double.POSITIVE_INFINITY;
  }

  ColliderBase of(Wall wall) {
    Point from = wall.face().from();
    double dx = wall.face().to().x() - from.x();
    double dy = wall.face().to().y() - from.y();
    double rate = (wall.toFoot() - wall.fromFoot()) / (dx * dx + dy * dy);
    return through(from, wall.fromFoot(), rate * dx, rate * dy);
  }

  ColliderBase level(double height) {
    return through(new Point(0, 0), height, 0, 0);
  }

  ColliderBase under(Point place) {
    return on(ground.nearest(place), place);
  }

  /** On the ground that a ball at this level would be on. */
  ColliderBase under(Point place, double level) {
    return on(ground.under(place.x(), place.y(), level), place);
  }

  private ColliderBase on(GroundPatch patch, Point place) {
    return through(place, patch.heightAt(place.x(), place.y()), patch.slopeX, patch.slopeY);
  }

  /** The highest that the ground is within a reach of a place, if it goes on as it is there. */
  double highestNear(Point place, double reach) {
    GroundPatch patch = ground.nearest(place);
    return contoured ? patch.heightAt(place.x(), place.y()) + reach * patch.steepness : 0;
  }

  private ColliderBase through(Point place, double height, double slopeX, double slopeY) {
    double base = height - slopeX * place.x() - slopeY * place.y();
    return contoured ? new ColliderBase(base, slopeX, slopeY, cellar, attic) : null;
  }
}
