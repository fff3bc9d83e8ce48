package dev.puttsmith.game.sites;

import dev.puttsmith.game.Course;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.HolePlacementDials;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A hole with its placement on a site. It converts the hole's tiles into the site's metres, and
 * back.
 */
public record PlacedHole(Hole hole, HolePlacement placement) {
  /** The holes that a course's site places, in the order of play; none without a site. */
  public static List<PlacedHole> allOf(Course course) {
    List<PlacedHole> all = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    for (Hole hole : course.holes()) {
      if (seen.add(hole.name())) {
        course
            .site()
            .flatMap(site -> site.placementOf(hole.name()))
            .ifPresent(placement -> all.add(new PlacedHole(hole, placement)));
      }
    }
    return all;
  }

  /** A hole on a site of its own, whose axes are the hole's. */
  public static PlacedHole alone(Hole hole) {
    return new PlacedHole(hole, new HolePlacement(hole.name(), new Point(0, 0), Dials.NONE));
  }

  public double heading() {
    return placement.dials().get(HolePlacementDials.HEADING);
  }

  public double level() {
    return placement.dials().get(HolePlacementDials.LEVEL);
  }

  public Point toSite(Point tiles) {
    return placement.at().towards(heading(), -metres(tiles.y()), metres(tiles.x()));
  }

  public Point3 toSite(Point3 tiles) {
    Point place = toSite(new Point(tiles.x(), tiles.y()));
    return new Point3(place.x(), place.y(), levelOf(tiles.z()));
  }

  public Point toHole(Point place) {
    double right = (place.x() - placement.at().x()) / hole.tileMetres();
    double down = (place.y() - placement.at().y()) / hole.tileMetres();
    return new Point(0, 0).towards(-heading(), -down, right);
  }

  /** The level on the site of a height in the hole. */
  public double levelOf(double tiles) {
    return level() + metres(tiles);
  }

  public double metres(double tiles) {
    return tiles * hole.tileMetres();
  }

  /** The hole's own features, in the site's terms. */
  public List<Feature> features() {
    return hole.land().features().stream().map(this::toSite).toList();
  }

  private Feature toSite(Feature own) {
    Feature moved = own.withPoints(own.points().stream().map(this::toSite).toList());
    for (Dial dial : own.kind().dials()) {
      if (dial.equals(Feature.ANGLE)) {
        moved = moved.with(dial, own.get(dial) + heading());
      } else if (dial.kind() == Dial.Kind.LENGTH && own.dials().states(dial)) {
        double stated = own.get(dial);
        moved =
            moved.with(
                dial,
                dial.keyword().equals(Feature.LEVEL.keyword()) ? levelOf(stated) : metres(stated));
      }
    }
    return moved;
  }
}
