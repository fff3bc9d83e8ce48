package dev.puttsmith.exchange.plan;

import dev.puttsmith.exchange.svg.MarkupElement;
import dev.puttsmith.game.sites.FeatureRegion;
import dev.puttsmith.game.sites.SiteTerrain;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.Stream;

/** The lines on which a hillside is level. */
record ContourLines(SiteTerrain terrain, double interval) {
  private static final int MOST_LINES = 16;
  private static final int SQUARES = 150;

  static ContourLines of(SiteTerrain terrain) {
    DoubleSummaryStatistics levels =
        terrain.holeFootprints().stream()
            .flatMap(
                holeFootprint ->
                    Stream.concat(holeFootprint.tee().stream(), holeFootprint.cup().stream()))
            .mapToDouble(Point3::z)
            .summaryStatistics();
    return new ContourLines(
        terrain,
        PaperTransform.round(Math.max(0.1, (levels.getMax() - levels.getMin()) / MOST_LINES)));
  }

  MarkupElement in(PaperTransform view, Bounds site) {
    double side = Math.max(site.width(), site.height()) / SQUARES;
    int columns = (int) Math.ceil(site.width() / side);
    int rows = (int) Math.ceil(site.height() / side);
    Point3[][] knots = new Point3[rows + 1][columns + 1];
    StringBuilder steps = new StringBuilder();
    for (int row = 0; row <= rows; row++) {
      for (int column = 0; column <= columns; column++) {
        Point at =
            new Point(
                site.left() + site.width() * column / columns,
                site.top() + site.height() * row / rows);
        knots[row][column] = new Point3(at.x(), at.y(), terrain.heightAt(at));
        if (row > 0 && column > 0) {
          cut(
              List.of(
                  knots[row - 1][column - 1],
                  knots[row - 1][column],
                  knots[row][column],
                  knots[row][column - 1]),
              view,
              steps);
        }
      }
    }
    return MarkupElement.path("contour", steps);
  }

  /** Joins, two by two, the places where each level crosses the sides of a square. */
  private void cut(List<Point3> square, PaperTransform view, StringBuilder steps) {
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
                  view.place(from), view.place(to), (level - from.z()) / (to.z() - from.z())));
        }
      }
      for (int i = 0; i < crossings.size(); i += 2) {
        steps.append(MarkupElement.through(crossings.subList(i, i + 2)));
      }
    }
  }
}
