package dev.puttsmith.physics;

/** Finds the planes that walls and fixtures stand on, on contoured ground. On other ground their base is null. */
final class Footings {
  private static final double SHARE_OF_CLEARANCE = 0.75;

  final boolean contoured;

  private final Ground ground;
  private final double cellar;
  private final double attic;

  Footings(Layout layout, Profile profile, Ground ground, boolean rolling) {
    this.ground = ground;
    contoured = layout.contoured();
    double ball = 2 * profile.get(Constant.BALL_RADIUS);
    // A ball on a ramp is on the level of the walls beside it, but one on another lane is not.
    double storey = profile.get(Constant.RAMP_RISE) + ball;
    double toNextLevel = Math.max(ball, SHARE_OF_CLEARANCE * ground.clearance);
    cellar = ground.layered ? Math.min(storey, toNextLevel) : Double.POSITIVE_INFINITY;
    attic = rolling ? cellar : Double.POSITIVE_INFINITY;
  }

  Footing of(Wall wall) {
    Point from = wall.face().from();
    double dx = wall.face().to().x() - from.x();
    double dy = wall.face().to().y() - from.y();
    double rate = (wall.toFoot() - wall.fromFoot()) / (dx * dx + dy * dy);
    return through(from, wall.fromFoot(), rate * dx, rate * dy);
  }

  Footing level(double height) {
    return through(new Point(0, 0), height, 0, 0);
  }

  Footing under(Point place) {
    Patch patch = ground.nearest(place);
    return through(place, patch.heightAt(place.x(), place.y()), patch.slopeX, patch.slopeY);
  }

  /** The highest that the ground is within a reach of a place, if it goes on as it is there. */
  double highestNear(Point place, double reach) {
    Patch patch = ground.nearest(place);
    return contoured ? patch.heightAt(place.x(), place.y()) + reach * patch.steepness : 0;
  }

  private Footing through(Point place, double height, double slopeX, double slopeY) {
    double base = height - slopeX * place.x() - slopeY * place.y();
    return contoured ? new Footing(base, slopeX, slopeY, cellar, attic) : null;
  }
}
