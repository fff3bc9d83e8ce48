package dev.puttsmith.physics;

import java.util.List;
import java.util.OptionalDouble;

/**
 * Everything on a hole, in the profile's unit. Where no facet is, the course ends.
 *
 * @param seams the borders between facets of different surface or slope, and the outer border of
 *     the ground; the ball notices no other change of facet
 * @param walls those that share an end and bend away from the ball get a round corner
 * @param contoured whether the ground has any shape, and not only that of a level map with ramps
 */
public record HoleLayout(
    List<Facet> facets,
    List<Segment> seams,
    List<Wall> walls,
    List<Fixture> fixtures,
    Point tee,
    Point cup,
    boolean contoured) {

  public HoleLayout {
    facets = List.copyOf(facets);
    seams = List.copyOf(seams);
    walls = List.copyOf(walls);
    fixtures = List.copyOf(fixtures);
  }

  /** Level ground at height 0 with ramps on it, and a wall all round. */
  public HoleLayout(
      List<Facet> facets,
      List<Segment> seams,
      List<Wall> walls,
      List<Fixture> fixtures,
      Point tee,
      Point cup) {
    this(facets, seams, walls, fixtures, tee, cup, false);
  }

  /**
   * Ground of any shape, which may have steps and open edges, and may pass over itself. It needs no
   * seams, since the ball goes from facet to facet. Fixtures stand on the highest ground, and their
   * tops are measured from it.
   */
  public static HoleLayout contoured(
      List<Facet> facets, List<Wall> walls, List<Fixture> fixtures, Point tee, Point cup) {
    return new HoleLayout(facets, List.of(), walls, fixtures, tee, cup, true);
  }

  /** The height of the highest ground at a place. It looks at every facet, so is not for play. */
  public OptionalDouble groundAt(Point place) {
    OptionalDouble highest = OptionalDouble.empty();
    for (Facet facet : facets) {
      double height = facet.heightAt(place.x(), place.y());
      if (Segment.around(facet.outline()).stream().noneMatch(side -> side.inFrontBy(place) < -1e-6)
          && (!highest.isPresent() || height > highest.getAsDouble())) {
        highest = OptionalDouble.of(height);
      }
    }
    return highest;
  }

  /** The fixtures of one kind. */
  public <T extends Fixture> List<T> all(Class<T> kind) {
    return fixtures.stream().filter(kind::isInstance).map(kind::cast).toList();
  }
}
