package dev.puttsmith.game.sites;

import dev.puttsmith.game.Course;
import dev.puttsmith.game.DesignProblem;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.MeasureSystem;
import dev.puttsmith.game.ProblemKind;
import dev.puttsmith.game.Severity;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Where a course falls short of its standards, or its holes do not fit their site.
 *
 * @param hole the name of the hole at fault; empty text when the whole course is
 * @param standard the one of {@link StandardsDials#DIALS} that is not met, if the course states it
 * @param feature the index of the feature at fault, among those of that hole or else of the site
 */
public record StandardsViolation(
    Kind kind, String hole, Optional<Dial> standard, String message, OptionalInt feature)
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
    UNPLACED_HOLE,
    PATH_WIDTH,
    PATH_GRADE,
    /** Nobody can walk to a tee, a cup or the exit. */
    NO_PATH,
    UNGUARDED_FALL,
    STANDING_ROOM,
    /** A feature stands on turf, or lies hidden under it. */
    FEATURE_ON_TURF,
    FEATURE_OFF_SITE,
    /** The boundary or the spot levels describe no one plot. */
    BAD_PLOT;

    @Override
    public Severity severity() {
      return this == UNPLACED_HOLE || this == FEATURE_ON_TURF || this == FEATURE_OFF_SITE
          ? Severity.WARNING
          : Severity.ERROR;
    }
  }

  /**
   * None for a course with neither standards nor a site. It leaves out those {@link
   * #ofOwnFeatures}.
   */
  public static List<StandardsViolation> of(Course course) {
    return of(course, true);
  }

  /** Only those that do not depend on where the holes lie, which is far quicker. */
  public static List<StandardsViolation> ofHoles(Course course) {
    return of(course, false);
  }

  /** Where a hole's own features clash with its turf. */
  public static List<StandardsViolation> ofOwnFeatures(Hole hole) {
    StandardsInspection inspection = new StandardsInspection(Dials.NONE, MeasureSystem.METRES);
    HoleFootprint alone = HoleFootprint.of(PlacedHole.alone(hole));
    PlacedFeature.allOf(alone.placed().features(), List.of())
        .forEach(own -> TurfClashes.check(own, alone, inspection));
    return inspection.breaches();
  }

  private static List<StandardsViolation> of(Course course, boolean onSite) {
    if (course.site().isEmpty() && course.standards().stated().isEmpty()) {
      return List.of();
    }
    StandardsInspection inspection =
        new StandardsInspection(course.standards(), course.notes().units());
    HoleStandardsCheck.check(course, inspection);
    course
        .site()
        .filter(any -> onSite)
        .ifPresent(
            site ->
                SiteStandardsCheck.check(
                    course,
                    site,
                    PlacedHole.allOf(course).stream().map(HoleFootprint::of).toList(),
                    inspection));
    return inspection.breaches();
  }
}
