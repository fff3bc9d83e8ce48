package dev.puttsmith.game.sites;

import dev.puttsmith.physics.Point;
import java.util.List;

/** Lowers and raises the terrain for each feature. */
final class FeatureEarthworks {
  /**
   * The kinds that move earth, in the order in which they do. A terrace is cut again after the
   * holes have been banked up.
   */
  static final List<FeatureKind> HEAPED =
      List.of(
          FeatureKind.HILL,
          FeatureKind.WALL,
          FeatureKind.TERRACE,
          FeatureKind.WATERFALL,
          FeatureKind.PATH);

  static final List<FeatureKind> DUG =
      List.of(
          FeatureKind.TERRACE,
          FeatureKind.GULLY,
          FeatureKind.RAVINE,
          FeatureKind.STEPS,
          FeatureKind.STREAM,
          FeatureKind.POND);

  /** How far on either side a wall levels the ground. */
  private static final double BENCH = 0.6;

  /** The width of the bank between a feature and the ground around it. */
  private static final double BANK = 0.35;

  private static final double POND_DEPTH = 0.18;

  private final HeightField ground;
  private final HoleGroundConstraints constraints;

  FeatureEarthworks(HeightField ground, HoleGroundConstraints constraints) {
    this.ground = ground;
    this.constraints = constraints;
  }

  /** Gives the feature back, with the level that it has found if it states none. */
  Feature shapeGroundFor(Feature feature) {
    if (Walkway.of(feature).isPresent()) {
      return feature;
    }
    FeatureRegion region = FeatureRegion.of(feature);
    HeightField before = ground.copy();
    Feature made = levelled(feature, region);
    ground.change(region.bounds().grown(BENCH), changeFor(made, region, before));
    return made;
  }

  private HeightField.Change changeFor(Feature feature, FeatureRegion region, HeightField before) {
    double level = feature.get(Feature.LEVEL);
    double half = feature.get(Feature.WIDTH) / 2;
    return switch (feature.kind()) {
      case HILL -> heap(region, feature.get(Feature.HEIGHT), region.inradius());
      case GULLY -> heap(region, -feature.get(Feature.DEPTH), 0.85 * half);
      case RAVINE -> heap(region, -feature.get(Feature.DEPTH), 0.55 * half);
      case WATERFALL ->
          heap(
              new FeatureRegion(feature.points().subList(0, 1), false, half + BENCH / 2),
              0.7 * feature.get(Feature.HEIGHT),
              half + BENCH / 2);
      case WALL -> (knot, height) -> benched(region, before, knot, height);
      case TERRACE -> (knot, height) -> banked(region, knot, height, level);
      case PATH ->
          (knot, height) -> banked(region, knot, height, before.at(region.nearestTo(knot)));
      case STEPS -> (knot, height) -> banked(region, knot, height, flight(region, before, knot));
      case STREAM ->
          (knot, height) -> {
            double middle = before.at(region.nearestTo(knot));
            return banked(region, knot, height, middle)
                - 0.1 * FeatureRegion.eased(0.3 - region.distanceTo(knot) / half);
          };
      case POND ->
          (knot, height) ->
              banked(region, knot, height, level + 0.04)
                  - POND_DEPTH * FeatureRegion.eased(0.15 - region.distanceTo(knot) / 0.2);
      default -> (knot, height) -> height;
    };
  }

  /** A terrace lies as high as the ground in it does on the whole, and a pond below all of it. */
  private Feature levelled(Feature feature, FeatureRegion region) {
    if (!feature.kind().dials().contains(Feature.LEVEL) || feature.dials().states(Feature.LEVEL)) {
      return feature;
    }
    List<Point> places = region.filled(0.15);
    places.addAll(region.line());
    double sum = 0;
    double lowest = Double.POSITIVE_INFINITY;
    for (Point place : places) {
      sum += ground.at(place);
      lowest = Math.min(lowest, constraints.loweredBelowHoles(place, ground.at(place)));
    }
    boolean pond = feature.kind() == FeatureKind.POND;
    return feature.with(Feature.LEVEL, pond ? lowest - 0.03 : sum / places.size());
  }

  private static HeightField.Change heap(FeatureRegion region, double rise, double flank) {
    return (knot, height) -> height + rise * FeatureRegion.eased(-region.distanceTo(knot) / flank);
  }

  private static double banked(FeatureRegion region, Point knot, double height, double level) {
    return level + (height - level) * FeatureRegion.eased((region.distanceTo(knot) - 0.06) / BANK);
  }

  /** Each side takes the height from farther out, so that the whole slope is in the wall. */
  private static double benched(
      FeatureRegion region, HeightField before, Point knot, double height) {
    Point wall = region.nearestTo(knot);
    double distance = wall.distanceTo(knot);
    return distance > 0 && distance < BENCH
        ? before.at(FeatureRegion.between(wall, knot, BENCH / distance))
        : height;
  }

  private static double flight(FeatureRegion region, HeightField before, Point knot) {
    Point from = region.line().get(0);
    Point to = region.line().get(region.line().size() - 1);
    double share = from.distanceTo(region.nearestTo(knot)) / Math.max(0.01, from.distanceTo(to));
    return before.at(from) + share * (before.at(to) - before.at(from));
  }
}
