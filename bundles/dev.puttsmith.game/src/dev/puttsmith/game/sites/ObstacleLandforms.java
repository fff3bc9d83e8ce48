package dev.puttsmith.game.sites;

import dev.puttsmith.game.lanes.LaidLane;
import dev.puttsmith.game.lanes.LaidSection;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Supplies the features that obstacles need: a gully for a bridge, a ravine for a jump, a pond for
 * stones.
 */
final class ObstacleLandforms {
  private ObstacleLandforms() {}

  /** Those for which no hollow is stated. */
  static List<Feature> missingFrom(List<Feature> stated, HoleFootprint holeFootprint) {
    List<Feature> missing = new ArrayList<>();
    for (LaidLane lane : holeFootprint.fairway().lanes()) {
      for (LaidSection section : lane.sections()) {
        Point middle =
            holeFootprint.placed().toSite(section.start().towards(section.end(), 0.5).at());
        under(section, middle, holeFootprint.placed())
            .filter(own -> stated.stream().noneMatch(other -> isHollowAt(other, middle)))
            .ifPresent(missing::add);
      }
    }
    return missing;
  }

  private static boolean isHollowAt(Feature stated, Point place) {
    boolean hollow =
        List.of(FeatureKind.GULLY, FeatureKind.RAVINE, FeatureKind.POND).contains(stated.kind());
    return hollow && FeatureRegion.of(stated).distanceTo(place) < 0;
  }

  private static Optional<Feature> under(LaidSection section, Point middle, PlacedHole placed) {
    double heading = section.start().heading() + placed.heading();
    double length = placed.metres(section.length());
    double width = placed.metres(section.start().width());
    return switch (section.kind()) {
      case BRIDGE ->
          Optional.of(band(FeatureKind.GULLY, middle, heading + 90, 0.45 * width, 0.8 * length));
      case JUMP -> {
        double gap = placed.metres(section.section().get(Section.GAP));
        yield Optional.of(band(FeatureKind.RAVINE, middle, heading + 90, 1.1 * width, gap + 0.65));
      }
      case STONES ->
          Optional.of(
              band(
                  FeatureKind.POND,
                  middle,
                  heading,
                  Math.max(0, 0.45 * length - 0.6 * width),
                  1.2 * width));
      default -> Optional.empty();
    };
  }

  private static Feature band(
      FeatureKind kind, Point middle, double heading, double reach, double width) {
    return Feature.of(
            kind, List.of(middle.towards(heading, -reach, 0), middle.towards(heading, reach, 0)))
        .with(Feature.WIDTH, width);
  }
}
