package dev.puttsmith.physics;

import java.util.List;

/**
 * Everything on a hole, in the profile's unit. Where no facet is, the course ends.
 *
 * @param seams the borders between facets of different surface or slope, and the outer border of
 *     the ground; the ball notices no other change of facet
 * @param walls those that share an end and bend away from the ball get a round corner
 */
public record Layout(
    List<Facet> facets,
    List<Segment> seams,
    List<Wall> walls,
    List<Fixture> fixtures,
    Point tee,
    Point cup) {
  public Layout {
    facets = List.copyOf(facets);
    seams = List.copyOf(seams);
    walls = List.copyOf(walls);
    fixtures = List.copyOf(fixtures);
  }

  /** The fixtures of one kind. */
  public <T extends Fixture> List<T> all(Class<T> kind) {
    return fixtures.stream().filter(kind::isInstance).map(kind::cast).toList();
  }
}
