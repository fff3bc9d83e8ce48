package dev.puttsmith.physics;

import java.util.List;
import java.util.Optional;

/**
 * A fan's round, solid housing, and the oblong of wind that starts at its centre.
 *
 * @param radius that of the housing
 * @param angle the aim of the wind
 * @param strength the acceleration that the wind gives a rolling ball
 */
public record FanFixture(
    Point centre,
    double radius,
    double top,
    double angle,
    double reach,
    double width,
    double strength)
    implements Fixture {
  private static final double DEGREES_A_SECOND = 540;

  /** The corners of the wind, clockwise on the map. */
  public List<Point> area() {
    return centre.oblong(angle, 0, reach, -width / 2, width / 2);
  }

  /** The middle of the wind. */
  Point middle() {
    return centre.towards(angle, reach / 2, 0);
  }

  /** The degrees that its blades have turned at this time. It is for show. */
  public double turnAt(double time) {
    return DEGREES_A_SECOND * time;
  }

  @Override
  public String keyword() {
    return "fan";
  }

  @Override
  public Effect effect() {
    return Effect.around(ShotEvent.Kind.FAN, middle(), (reach + width) / 2);
  }

  @Override
  public List<ConvexShape> solids() {
    return List.of(ConvexShape.disc(centre, radius));
  }

  @Override
  public Optional<ConvexShape> zone() {
    return Optional.of(ConvexShape.polygon(area()));
  }

  @Override
  public List<ConvexShape> takeOffs(PhysicsProfile profile) {
    return List.of();
  }

  @Override
  public void addTo(ColliderFactory colliders) {
    colliders.addSolids(this, top);
    colliders.fields.add(new FanField(this, colliders.baseFinder.under(centre)));
  }
}
