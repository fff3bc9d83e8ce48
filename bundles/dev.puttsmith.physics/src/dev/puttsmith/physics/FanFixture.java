package dev.puttsmith.physics;

import java.util.List;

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

  /** The degrees that its blades have turned at this time. It is for show. */
  public double turnAt(double time) {
    return DEGREES_A_SECOND * time;
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.fan(this);
  }
}
