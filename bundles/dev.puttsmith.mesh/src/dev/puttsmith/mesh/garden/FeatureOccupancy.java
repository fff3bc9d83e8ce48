package dev.puttsmith.mesh.garden;

import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.FeatureKind;
import dev.puttsmith.game.sites.FeatureRegion;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.List;

/** Which ground the garden's features cover, so that nothing grows on a path or in a pond. */
final class FeatureOccupancy {
  static final List<FeatureKind> PAVED =
      List.of(FeatureKind.PATH, FeatureKind.STEPS, FeatureKind.TERRACE, FeatureKind.WALL);
  static final List<FeatureKind> WET =
      List.of(FeatureKind.POND, FeatureKind.STREAM, FeatureKind.WATERFALL);
  static final List<FeatureKind> PLANTED =
      List.of(FeatureKind.BED, FeatureKind.HEDGE, FeatureKind.GULLY, FeatureKind.RAVINE);

  /** The looks that are grass all the same. */
  private static final List<String> GRASSY = List.of("lawn", "grass", "wildflowers");

  private static final double MARGIN = 0.03;

  private record OccupiedArea(FeatureKind kind, FeatureRegion region, Bounds bounds) {
    boolean has(Point place) {
      return place.x() > bounds.left()
          && place.x() < bounds.right()
          && place.y() > bounds.top()
          && place.y() < bounds.bottom()
          && region.distanceTo(place) < MARGIN;
    }
  }

  private final List<OccupiedArea> claims = new ArrayList<>();

  FeatureOccupancy(List<Feature> features) {
    for (Feature feature : features) {
      if (feature.kind().form() != Feature.Form.PLACES && !GRASSY.contains(feature.look())) {
        FeatureRegion region = FeatureRegion.of(feature);
        claims.add(new OccupiedArea(feature.kind(), region, region.bounds().grown(MARGIN)));
      }
    }
  }

  /** Whether a feature of one of these kinds has a place. */
  boolean isOccupied(List<FeatureKind> kinds, Point place) {
    return count(kinds, place) > 0;
  }

  int count(List<FeatureKind> kinds, Point place) {
    int count = 0;
    for (OccupiedArea area : claims) {
      count += area.has(place) && kinds.contains(area.kind) ? 1 : 0;
    }
    return count;
  }
}
