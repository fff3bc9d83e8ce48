package dev.puttsmith.game.sites;

import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.Optional;

/**
 * Finds features that cannot be built as they are written, because a hole's turf is in their place.
 */
public final class TurfClashes {
  /** What only grazes the turf is no clash. */
  private static final double GRAZE = 0.04;

  private static final double STEP = 0.1;
  private static final int MOST_SAMPLES = 400;

  /** Those that take no ground, or are meant to span a lane. */
  private static final List<FeatureKind> FREE =
      List.of(FeatureKind.ARCH, FeatureKind.SPOT, FeatureKind.BOUNDARY);

  private static final List<FeatureKind> UPRIGHT_LINES =
      List.of(FeatureKind.WALL, FeatureKind.HEDGE, FeatureKind.FENCE);

  private TurfClashes() {}

  /** What of a feature can be built: all, nothing, or those of its places that are off the turf. */
  public static Optional<Feature> buildable(Feature feature, List<HoleFootprint> holes) {
    if (feature.kind().form() == Feature.Form.PLACES && !FREE.contains(feature.kind())) {
      List<Point> clear =
          feature.points().stream()
              .filter(at -> holes.stream().noneMatch(hole -> hole.hasTurfAt(at, GRAZE)))
              .toList();
      return clear.isEmpty() ? Optional.empty() : Optional.of(feature.withPoints(clear));
    }
    return holes.stream().anyMatch(hole -> placeOf(feature, hole).isPresent())
        ? Optional.empty()
        : Optional.of(feature);
  }

  static void check(PlacedFeature placed, HoleFootprint hole, StandardsInspection inspection) {
    Feature feature = placed.feature();
    placeOf(feature, hole)
        .ifPresent(
            at ->
                inspection.add(
                    StandardsViolation.Kind.FEATURE_ON_TURF,
                    placed,
                    StandardsInspection.nameOf(placed)
                        + (isUpright(feature) ? " stands on" : " lies hidden under")
                        + " the turf of hole '"
                        + hole.hole().name()
                        + "', and is not counted; move it off"));
  }

  /** Where it stands on the turf; or for one that lies flat, a hidden place, if most of it is. */
  private static Optional<Point> placeOf(Feature feature, HoleFootprint hole) {
    FeatureRegion region = FeatureRegion.of(feature);
    if (FREE.contains(feature.kind()) || hole.bounds().filter(region.bounds()::meets).isEmpty()) {
      return Optional.empty();
    }
    if (isUpright(feature)) {
      List<Point> feet =
          feature.kind().form() == Feature.Form.PLACES
              ? feature.points()
              : region.stepped(Math.max(STEP, region.length() / MOST_SAMPLES));
      return feet.stream().filter(at -> hole.hasTurfAt(at, GRAZE)).findFirst();
    }
    List<Point> samples =
        region.filled(
            Math.max(
                STEP,
                Math.sqrt(region.bounds().width() * region.bounds().height() / MOST_SAMPLES)));
    List<Point> hidden = samples.stream().filter(at -> hole.hasTurfAt(at, 0)).toList();
    return 4 * hidden.size() > 3 * samples.size() ? Optional.of(hidden.get(0)) : Optional.empty();
  }

  private static boolean isUpright(Feature feature) {
    return feature.kind().form() == Feature.Form.PLACES || UPRIGHT_LINES.contains(feature.kind());
  }
}
