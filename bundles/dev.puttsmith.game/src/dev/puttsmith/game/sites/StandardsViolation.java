package dev.puttsmith.game.sites;

import dev.puttsmith.game.Course;
import dev.puttsmith.game.DesignProblem;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.ProblemKind;
import dev.puttsmith.game.Severity;
import java.util.List;
import java.util.Optional;

/**
 * Where a course falls short of its standards, or its holes do not fit their site.
 *
 * @param hole the name of the hole at fault; empty text when the whole course is
 * @param standard the one of {@link StandardsDials#DIALS} that is not met, if the course states it
 */
public record StandardsViolation(Kind kind, String hole, Optional<Dial> standard, String message)
    implements DesignProblem {
  /** What can be wrong. */
  public enum Kind implements ProblemKind {
    FOOTPRINT,
    TOTAL_DROP,
    HOLE_LENGTH,
    LANE_WIDTH,
    RAIL_HEIGHT,
    CUP_SIZE,
    PAR_RANGE,
    TOTAL_PAR,
    /** The ball cannot rest near a tee or a cup. */
    RUNAWAY_SLOPE,
    HOLES_OVERLAP,
    /** A tee lies far above or below the cup before it. */
    LEVELS_APART,
    /** A hole reaches over the edge of the site. */
    OFF_SITE,
    /** A hole of the course has no berth on its site. */
    UNPLACED_HOLE;

    @Override
    public Severity severity() {
      return this == UNPLACED_HOLE ? Severity.WARNING : Severity.ERROR;
    }
  }

  /** None for a course with neither standards nor a site. */
  public static List<StandardsViolation> of(Course course) {
    if (course.site().isEmpty() && course.standards().stated().isEmpty()) {
      return List.of();
    }
    StandardsInspection inspection = new StandardsInspection(course.standards());
    List<HoleFootprint> plats = PlacedHole.allOf(course).stream().map(HoleFootprint::of).toList();
    HoleStandardsCheck.check(course, inspection);
    course.site().ifPresent(site -> SiteStandardsCheck.check(course, site, plats, inspection));
    return inspection.breaches();
  }
}
