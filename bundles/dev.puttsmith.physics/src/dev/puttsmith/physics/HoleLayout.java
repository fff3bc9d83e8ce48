package dev.puttsmith.physics;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * Everything on a hole, in the profile's unit. Where no facet is, the course ends.
 *
 * @param seams the borders between facets of different surface or slope, and the outer border of
 *     the ground; the ball notices no other change of facet
 * @param walls those that share an end and bend away from the ball get a round corner
 * @param tees at least one; likewise the cups
 */
public record HoleLayout(
    List<Facet> facets,
    List<Segment> seams,
    List<Wall> walls,
    List<Fixture> fixtures,
    List<Point> tees,
    List<Point> cups,
    Form form) {
  /** What the ground is like, from the quickest to play on to the most general. */
  public enum Form {
    /** Squares at height 0, with ramps on them and a wall all round. */
    TILED,
    /** The same with borders at any angle. */
    SHAPED,
    /**
     * It may have steps and open edges, and may pass over itself. It needs no seams, since the ball
     * goes from facet to facet. Fixtures stand on the highest ground.
     */
    CONTOURED
  }

  public HoleLayout {
    facets = List.copyOf(facets);
    seams = List.copyOf(seams);
    walls = List.copyOf(walls);
    fixtures = List.copyOf(fixtures);
    tees = List.copyOf(tees);
    cups = List.copyOf(cups);
  }

  public boolean contoured() {
    return form == Form.CONTOURED;
  }

  /** The first. */
  public Point tee() {
    return tees.get(0);
  }

  /** The first. */
  public Point cup() {
    return cups.get(0);
  }

  public Point cupNearest(Point place) {
    Point nearest = cup();
    for (Point cup : cups) {
      nearest = cup.distanceTo(place) < nearest.distanceTo(place) ? cup : nearest;
    }
    return nearest;
  }

  /** Its walls, with chords in place of arcs. */
  public List<Wall> straightWalls(double tolerance) {
    return walls.stream().flatMap(wall -> wall.straightened(tolerance).stream()).toList();
  }

  /** The height of the highest ground at a place. It looks at every facet, so is not for play. */
  public OptionalDouble groundAt(Point place) {
    return facetAt(place)
        .map(facet -> OptionalDouble.of(facet.heightAt(place.x(), place.y())))
        .orElse(OptionalDouble.empty());
  }

  /** The highest facet at a place. */
  public Optional<Facet> facetAt(Point place) {
    Facet highest = null;
    for (Facet facet : facets) {
      if (Segment.around(facet.outline()).stream().noneMatch(side -> side.inFrontBy(place) < -1e-6)
          && (highest == null
              || facet.heightAt(place.x(), place.y()) > highest.heightAt(place.x(), place.y()))) {
        highest = facet;
      }
    }
    return Optional.ofNullable(highest);
  }

  /** The fixtures of one kind. */
  public <T extends Fixture> List<T> all(Class<T> kind) {
    return fixtures.stream().filter(kind::isInstance).map(kind::cast).toList();
  }
}
