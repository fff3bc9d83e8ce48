package dev.puttsmith.exchange.plan;

import dev.puttsmith.game.lanes.LaneFinish;
import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.FeatureKind;
import dev.puttsmith.game.sites.FeatureRegion;
import dev.puttsmith.game.sites.HoleFootprint;
import dev.puttsmith.game.sites.TurfClashes;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import java.util.Collection;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.util.GeometryFixer;
import org.locationtech.jts.geom.util.LineStringExtracter;
import org.locationtech.jts.operation.buffer.BufferParameters;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/** The ground that features take, seen from above, with none of it ordered twice. */
record FeatureAreas(List<Feature> features, List<HoleFootprint> holes) {
  private static final GeometryFactory GEOMETRY = new GeometryFactory();
  private static final List<FeatureKind> GROUNDS = List.of(FeatureKind.BED, FeatureKind.TERRACE);
  private static final List<FeatureKind> CUT_OUT =
      List.of(FeatureKind.PATH, FeatureKind.STEPS, FeatureKind.POND, FeatureKind.STREAM);

  /** So fine that {@link PlanPath#withArcs} knows a round end for an arc. */
  private static final int CHORDS_A_QUARTER = 16;

  /**
   * Of those that can be built: not the plot's own boundary and levels, nor what a hole's turf is
   * in the way of.
   */
  static FeatureAreas counting(List<Feature> all, List<HoleFootprint> holes) {
    return new FeatureAreas(
        all.stream()
            .filter(
                feature ->
                    feature.kind() != FeatureKind.BOUNDARY && feature.kind() != FeatureKind.SPOT)
            .flatMap(feature -> TurfClashes.buildable(feature, holes).stream())
            .toList(),
        holes);
  }

  /** Those of each kind and style, by their name. */
  Collection<List<Feature>> groups() {
    return features.stream()
        .collect(
            Collectors.groupingBy(
                feature -> feature.kind().label() + "," + feature.look(),
                TreeMap::new,
                Collectors.toList()))
        .values();
  }

  static double lengthOf(List<Feature> alike) {
    return alike.stream().mapToDouble(feature -> FeatureRegion.of(feature).length()).sum();
  }

  static int countOf(List<Feature> alike) {
    return alike.get(0).kind().form() == Feature.Form.PLACES
        ? alike.stream().mapToInt(feature -> feature.points().size()).sum()
        : alike.size();
  }

  double areaOf(List<Feature> alike) {
    return groundOf(alike).getArea();
  }

  /** The outlines of that ground and of its gaps. */
  List<List<Point>> outlinesOf(List<Feature> alike) {
    List<?> rings = LineStringExtracter.getLines(groundOf(alike).getBoundary());
    return rings.stream()
        .map(
            ring ->
                Stream.of(((Geometry) ring).getCoordinates())
                    .map(at -> new Point(at.x, at.y))
                    .toList())
        .toList();
  }

  /**
   * Turf is cut out of a bed, a terrace or a path; paths and water are cut out of the first two.
   */
  private Geometry groundOf(List<Feature> alike) {
    Geometry ground = union(alike.stream().map(FeatureAreas::shapeOf));
    FeatureKind kind = alike.get(0).kind();
    if (!GROUNDS.contains(kind) && kind != FeatureKind.PATH) {
      return ground;
    }
    List<Bounds> boxes = alike.stream().map(feature -> FeatureRegion.of(feature).bounds()).toList();
    Stream<Geometry> turf =
        holes.stream()
            .flatMap(hole -> hole.patches().stream())
            .filter(
                patch ->
                    patch.finish() == LaneFinish.TURF
                        && boxes.stream().anyMatch(patch.bounds()::meets))
            .map(patch -> polygonOf(patch.outline()).buffer(1e-6, 1));
    Stream<Geometry> others =
        features.stream()
            .filter(other -> GROUNDS.contains(kind) && CUT_OUT.contains(other.kind()))
            .map(FeatureAreas::shapeOf);
    return OverlayNGRobust.overlay(
        ground, union(Stream.concat(turf, others)), OverlayNG.DIFFERENCE);
  }

  /** A line's band ends square, and an area's band round. */
  private static Geometry shapeOf(Feature feature) {
    FeatureRegion region = FeatureRegion.of(feature);
    if (region.closed()) {
      return polygonOf(region.line());
    }
    Geometry line =
        region.line().size() == 1
            ? GEOMETRY.createPoint(coordinatesOf(region.line())[0])
            : GEOMETRY.createLineString(coordinatesOf(region.line()));
    return line.buffer(
        region.reach(),
        CHORDS_A_QUARTER,
        feature.kind().form() == Feature.Form.LINE
            ? BufferParameters.CAP_FLAT
            : BufferParameters.CAP_ROUND);
  }

  private static Geometry polygonOf(List<Point> corners) {
    return GeometryFixer.fix(
        GEOMETRY.createPolygon(
            coordinatesOf(Stream.concat(corners.stream(), Stream.of(corners.get(0))).toList())));
  }

  private static Geometry union(Stream<Geometry> parts) {
    return OverlayNGRobust.union(
        Stream.concat(parts, Stream.of(GEOMETRY.createPolygon())).toList());
  }

  private static Coordinate[] coordinatesOf(List<Point> points) {
    return points.stream().map(at -> new Coordinate(at.x(), at.y())).toArray(Coordinate[]::new);
  }
}
