package dev.puttsmith.exchange.plan;

import dev.puttsmith.drawing.Contour;
import dev.puttsmith.game.Course;
import dev.puttsmith.game.MeasureSystem;
import dev.puttsmith.game.SiteDials;
import dev.puttsmith.game.sites.FeatureRegion;
import dev.puttsmith.game.sites.HeightField;
import dev.puttsmith.game.sites.Site;
import dev.puttsmith.game.sites.SiteTerrain;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import dev.puttsmith.physics.Segment;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A course as it is to be built: all that the drawings and the quantities are made from.
 *
 * @param holes in the order of play
 * @param placed those of them that are on the site, each once
 */
record CourseWorks(
    Course course,
    Site site,
    SiteTerrain terrain,
    List<HoleMeasurements> holes,
    List<HoleMeasurements> placed,
    FeatureAreas garden) {
  static CourseWorks of(Course course) {
    Site site = Site.of(course);
    SiteTerrain terrain = SiteTerrain.of(course);
    List<HoleMeasurements> holes = HoleMeasurements.allOf(course, terrain);
    Set<String> seen = new HashSet<>();
    return new CourseWorks(
        course,
        site,
        terrain,
        holes,
        holes.stream()
            .filter(
                hole ->
                    site.placementOf(hole.hole().name()).isPresent()
                        && seen.add(hole.hole().name()))
            .toList(),
        FeatureAreas.counting(terrain.features(), terrain.holeFootprints()));
  }

  MeasureSystem units() {
    return course.notes().units();
  }

  MeasureWriter measures() {
    return new MeasureWriter(units());
  }

  double north() {
    return site.dials().get(SiteDials.NORTH);
  }

  double contourInterval() {
    return Contour.intervalFor(terrain, units());
  }

  /** None for a course without a site, whose ground is made up. */
  List<Contour> contours() {
    return course.site().isEmpty()
        ? List.of()
        : Contour.allOf(terrain, site.plot(), contourInterval());
  }

  List<Point3> spotLevels() {
    return SiteTerrain.spotLevelsOf(site.features());
  }

  /**
   * The cubic metres within the plot by which the finished ground lies above the surveyed one, or
   * with -1 below it.
   */
  double earthMoved(int way) {
    HeightField ground = terrain.ground();
    HeightField before = terrain.surveyed().orElse(ground);
    FeatureRegion plot = site.plot();
    double sum = 0;
    for (int row = 0; row < ground.rows(); row++) {
      for (int column = 0; column < ground.columns(); column++) {
        Point middle =
            new Segment(ground.vertex(column, row), ground.vertex(column + 1, row + 1)).middle();
        sum +=
            plot.distanceTo(middle) < 0
                ? Math.max(0, way * (ground.at(middle) - before.at(middle)))
                : 0;
      }
    }
    return sum
        * terrain.bounds().width()
        * terrain.bounds().height()
        / (ground.rows() * ground.columns());
  }
}
