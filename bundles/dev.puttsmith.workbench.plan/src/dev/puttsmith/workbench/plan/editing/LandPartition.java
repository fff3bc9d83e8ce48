package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.Land;
import dev.puttsmith.game.lanes.Lane;
import dev.puttsmith.game.lanes.Slope;
import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.physics.Point;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * A hole's land, split into what goes with some cells and what stays.
 *
 * <p>A slope is cut at the edge of the cells, unless they all lie within it: it is then the
 * hillside on which they move. A lane goes with its start, and a feature with all its points,
 * except that each of several places goes by itself.
 */
record LandPartition(
    ListPartition<Lane> lanes, ListPartition<Slope> slopes, ListPartition<Feature> features) {
  static LandPartition of(Land land, CellArea area) {
    return new LandPartition(
        ListPartition.of(land.lanes(), lane -> area.reaches(lane.at())),
        ListPartition.splitting(
            land.slopes(),
            slope ->
                SlopeOperations.surrounds(slope, area)
                    ? Optional.empty()
                    : SlopeOperations.within(slope, area),
            slope -> SlopeOperations.outside(slope, area)),
        ListPartition.splitting(
            land.features(),
            feature -> within(feature, area),
            feature -> withPoints(feature, at -> !area.reaches(at)).stream().toList()));
  }

  Land taken() {
    return new Land(lanes.taken(), slopes.taken(), features.taken());
  }

  Land left() {
    return new Land(lanes.left(), slopes.left(), features.left());
  }

  private static Optional<Feature> within(Feature feature, CellArea area) {
    return withPoints(feature, area::reaches)
        .filter(part -> part.equals(feature) || feature.kind().form() == Feature.Form.PLACES);
  }

  private static Optional<Feature> withPoints(Feature feature, Predicate<Point> kept) {
    return Optional.of(feature.points().stream().filter(kept).toList())
        .filter(points -> !points.isEmpty())
        .map(feature::withPoints);
  }
}
