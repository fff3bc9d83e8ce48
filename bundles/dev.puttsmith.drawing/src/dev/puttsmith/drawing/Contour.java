package dev.puttsmith.drawing;

import dev.puttsmith.game.MeasureSystem;
import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.FeatureKind;
import dev.puttsmith.game.sites.FeatureRegion;
import dev.puttsmith.game.sites.SiteTerrain;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import dev.puttsmith.physics.Segment;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A line on which the ground is at one level. */
public record Contour(double level, List<Point> line) {
  /** They are traced through so many squares along the site's longer side. */
  private static final int SQUARES = 150;

  private static final int MOST_LEVELS = 20;

  /** Ends that are nearer than this are one. */
  private static final double WELD = 1e-6;

  /** A round height from one contour to the next, in metres, that suits the ground's relief. */
  public static double intervalFor(SiteTerrain terrain, MeasureSystem units) {
    DoubleSummaryStatistics levels =
        new FeatureRegion(terrain.bounds().corners(), true, 0)
            .filled(0.5).stream().mapToDouble(terrain::heightAt).summaryStatistics();
    return units.roundStep(Math.max(0.1, (levels.getMax() - levels.getMin()) / MOST_LEVELS));
  }

  /** Those within a plot, lowest first. */
  public static List<Contour> allOf(SiteTerrain terrain, FeatureRegion plot, double interval) {
    Bounds box = plot.bounds();
    double side = Math.max(box.width(), box.height()) / SQUARES;
    int columns = (int) Math.ceil(box.width() / side);
    int rows = (int) Math.ceil(box.height() / side);
    Point3[][] knots = new Point3[rows + 1][columns + 1];
    Map<Integer, List<Segment>> pieces = new TreeMap<>();
    for (int row = 0; row <= rows; row++) {
      for (int column = 0; column <= columns; column++) {
        Point at =
            new Point(
                box.left() + box.width() * column / columns, box.top() + box.height() * row / rows);
        knots[row][column] = new Point3(at.x(), at.y(), terrain.heightAt(at));
        if (row > 0 && column > 0 && plot.distanceTo(at.plus(-side / 2, -side / 2)) < 0) {
          cut(
              List.of(
                  knots[row - 1][column - 1],
                  knots[row - 1][column],
                  knots[row][column],
                  knots[row][column - 1]),
              interval,
              pieces);
        }
      }
    }
    List<Contour> all = new ArrayList<>();
    pieces.forEach(
        (number, segments) ->
            joined(segments).forEach(line -> all.add(new Contour(number * interval, line))));
    return all;
  }

  /**
   * Where to write levels: at most one place on each contour, clear of holes, of features and of
   * the others.
   */
  public static List<Point3> labelsOf(List<Contour> contours, SiteTerrain terrain, double apart) {
    List<FeatureRegion> taken =
        terrain.features().stream()
            .filter(
                feature ->
                    !List.of(
                            FeatureKind.BOUNDARY,
                            FeatureKind.HILL,
                            FeatureKind.GULLY,
                            FeatureKind.BED)
                        .contains(feature.kind()))
            .map(
                feature ->
                    feature.kind().form() == Feature.Form.PLACES ? null : FeatureRegion.of(feature))
            .filter(Objects::nonNull)
            .toList();
    Bounds within = terrain.bounds().grown(-apart / 2);
    List<Point3> labels = new ArrayList<>();
    for (Contour contour :
        contours.stream().sorted(Comparator.comparingInt(each -> -each.line.size())).toList()) {
      contour.line.stream()
          .filter(
              at ->
                  contour.line.size() > SQUARES / 15
                      && within.contains(at)
                      && terrain.roomAt(at) > Math.min(0.5, apart / 4))
          .filter(
              at ->
                  labels.stream()
                          .allMatch(other -> at.distanceTo(new Point(other.x(), other.y())) > apart)
                      && taken.stream().allMatch(region -> region.distanceTo(at) > 0))
          .max(Comparator.comparingDouble(terrain::roomAt))
          .ifPresent(at -> labels.add(new Point3(at.x(), at.y(), contour.level)));
    }
    return labels;
  }

  /** Each piece has the higher ground on the same side, so that one starts where another ends. */
  private static void cut(
      List<Point3> square, double interval, Map<Integer, List<Segment>> pieces) {
    DoubleSummaryStatistics heights = square.stream().mapToDouble(Point3::z).summaryStatistics();
    for (int number = (int) Math.ceil(heights.getMin() / interval);
        number * interval <= heights.getMax();
        number++) {
      // A hair off, so that ground which is built to a round level gets no contour of noise.
      double level = number * interval - WELD;
      List<Point> crossings = new ArrayList<>();
      for (int i = 0; i < square.size(); i++) {
        Point3 from = square.get(i);
        Point3 to = square.get((i + 1) % square.size());
        if (from.z() < level != to.z() < level) {
          crossings.add(
              FeatureRegion.between(
                  new Point(from.x(), from.y()),
                  new Point(to.x(), to.y()),
                  (level - from.z()) / (to.z() - from.z())));
        }
      }
      Collections.rotate(crossings, square.get(0).z() < level ? 0 : 1);
      for (int i = 0; i < crossings.size(); i += 2) {
        pieces
            .computeIfAbsent(number, fresh -> new ArrayList<>())
            .add(new Segment(crossings.get(i), crossings.get(i + 1)));
      }
    }
  }

  private static List<List<Point>> joined(List<Segment> segments) {
    Map<Point, Segment> byStart = new LinkedHashMap<>();
    segments.forEach(segment -> byStart.put(welded(segment.from()), segment));
    Set<Point> ends =
        segments.stream().map(segment -> welded(segment.to())).collect(Collectors.toSet());
    List<List<Point>> lines = new ArrayList<>();
    for (Point start :
        byStart.keySet().stream().sorted(Comparator.comparing(ends::contains)).toList()) {
      List<Point> line = new ArrayList<>(List.of(start));
      for (Segment next = byStart.remove(start);
          next != null;
          next = byStart.remove(welded(next.to()))) {
        line.add(next.to());
      }
      if (line.size() > 2) {
        lines.add(line);
      }
    }
    return lines;
  }

  private static Point welded(Point point) {
    return new Point(Math.round(point.x() / WELD) * WELD, Math.round(point.y() / WELD) * WELD);
  }
}
