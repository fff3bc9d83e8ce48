package dev.puttsmith.physics;

import java.util.List;
import java.util.OptionalDouble;

/**
 * A block that stands on the ground, since a ball may get to where it is: through it, or once it
 * has broken.
 *
 * @param outline clockwise on the map
 * @param angle it lets through a ball that heads this way; empty if none
 * @param hits after how many it is gone; 0 if it never is
 */
public record BlockFixture(
    List<PathLeg> outline, double top, SurfaceOverrides finish, OptionalDouble angle, int hits)
    implements Barrier {
  @Override
  public String keyword() {
    return "block";
  }

  @Override
  public Point centre() {
    return ConvexShape.polygon(bounds().corners()).centre();
  }

  @Override
  public Effect effect() {
    return new Effect(
        hits == 0 ? ShotEvent.Kind.WALL : hits == 1 ? ShotEvent.Kind.BREAK : ShotEvent.Kind.CRACK,
        ConvexShape.polygon(bounds().corners()));
  }

  @Override
  public int mostCount() {
    return hits;
  }

  @Override
  public boolean isShutAt(int count) {
    return hits == 0 || count < hits;
  }

  /** None if some balls pass through. */
  @Override
  public List<ConvexShape> body() {
    return angle.isPresent()
        ? List.of()
        : outline.stream()
            .flatMap(leg -> leg.chords(leg.length() / 200).stream())
            .map(side -> ConvexShape.bar(side, 0))
            .toList();
  }

  @Override
  public void addTo(ColliderFactory colliders) {
    Point way = angle.isPresent() ? new Point(0, 0).towards(angle.getAsDouble(), 1, 0) : null;
    Collider.Traits traits = colliders.solid(this, top, finish, way);
    double depth = Double.POSITIVE_INFINITY;
    for (PathLeg side : outline) {
      depth = Math.min(depth, side.distanceTo(centre()));
    }
    for (PathLeg side : outline) {
      colliders.addFace(traits, side.reversed(), 0, depth);
      colliders.addPost(traits.as(Collider.Kind.CORNER), side.from(), 0);
    }
  }

  private Bounds bounds() {
    return outline.stream().map(PathLeg::bounds).reduce(Bounds::with).orElseThrow();
  }
}
