package dev.puttsmith.physics;

/**
 * Round ground that rises along half a cosine from its foot to its flat top. The layout's facets
 * have its shape.
 *
 * @param plateau the radius of that top
 */
public record MoundFixture(Point centre, double radius, double rise, double plateau)
    implements Fixture {
  /** Its height at a distance from its centre. */
  public double heightAt(double distance) {
    double share = Math.max(0, Math.min(1, (distance - plateau) / (radius - plateau)));
    return rise * (1 + Trig.cosDegrees(180 * share)) / 2;
  }

  @Override
  public String keyword() {
    return "mound";
  }

  @Override
  public Effect effect() {
    return Effect.around(ShotEvent.Kind.LAUNCH, centre, radius);
  }
}
