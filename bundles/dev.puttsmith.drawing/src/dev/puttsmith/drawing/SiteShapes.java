package dev.puttsmith.drawing;

import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.FeatureRegion;
import dev.puttsmith.game.sites.SiteTerrain;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.Stream;

/** The land of a site and its garden, in metres. */
public record SiteShapes(ColourTable colours) {
  /** Contours are traced through so many squares along the site's longer side. */
  private static final int SQUARES = 150;

  public List<PlanShape> lawn(Bounds site) {
    return new ShapeBuilder()
        .outlined(colours.lawn(), ColourTable.SLATE, PlanPath.around(site))
        .build();
  }

  /** Those that lie on the ground, and so under the holes. */
  public List<PlanShape> groundFeatures(List<Feature> features) {
    return all(features.stream().filter(feature -> feature.kind().form() != Feature.Form.PLACES));
  }

  public List<PlanShape> uprightFeatures(List<Feature> features) {
    return all(features.stream().filter(feature -> feature.kind().form() == Feature.Form.PLACES));
  }

  /** The lines on which a hillside is level, so many metres above each other. */
  public List<PlanShape> contours(SiteTerrain terrain, Bounds site, double interval) {
    double side = Math.max(site.width(), site.height()) / SQUARES;
    int columns = (int) Math.ceil(site.width() / side);
    int rows = (int) Math.ceil(site.height() / side);
    Point3[][] knots = new Point3[rows + 1][columns + 1];
    List<PlanPath> lines = new ArrayList<>();
    for (int row = 0; row <= rows; row++) {
      for (int column = 0; column <= columns; column++) {
        Point at =
            new Point(
                site.left() + site.width() * column / columns,
                site.top() + site.height() * row / rows);
        knots[row][column] = new Point3(at.x(), at.y(), terrain.heightAt(at));
        if (row > 0 && column > 0) {
          List<Point3> square =
              List.of(
                  knots[row - 1][column - 1],
                  knots[row - 1][column],
                  knots[row][column],
                  knots[row][column - 1]);
          cut(square, interval, lines);
        }
      }
    }
    return new ShapeBuilder()
        .line(ColourTable.EARTH.lighter(0.2), PlanPath.of(lines.stream()), 0, 1)
        .build();
  }

  /** Joins, two by two, the places where each level crosses the sides of a square. */
  private static void cut(List<Point3> square, double interval, List<PlanPath> lines) {
    DoubleSummaryStatistics heights = square.stream().mapToDouble(Point3::z).summaryStatistics();
    for (int line = (int) Math.ceil(heights.getMin() / interval);
        line * interval <= heights.getMax();
        line++) {
      double level = line * interval;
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
      for (int i = 0; i < crossings.size(); i += 2) {
        lines.add(PlanPath.through(crossings.subList(i, i + 2)));
      }
    }
  }

  private List<PlanShape> all(Stream<Feature> features) {
    return features
        .sorted(Comparator.comparing(Feature::kind))
        .map(feature -> FeatureShapes.of(feature, colours))
        .toList();
  }
}
