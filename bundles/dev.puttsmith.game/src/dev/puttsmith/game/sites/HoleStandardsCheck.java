package dev.puttsmith.game.sites;

import dev.puttsmith.game.Course;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.StandardsDials;
import dev.puttsmith.game.lanes.LaidLane;
import dev.puttsmith.game.lanes.LaidSection;
import dev.puttsmith.game.lanes.LaneEdge;
import dev.puttsmith.game.lanes.LaneRim;
import dev.puttsmith.game.lanes.SectionKind;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import java.util.HashSet;
import java.util.Set;

/** Checks a hole against the standards that need no site. */
record HoleStandardsCheck(HoleFootprint holeFootprint, StandardsInspection inspection) {
  /** The share of gravity that acts on a rolling ball. */
  private static final double ROLLING = 5.0 / 7;

  static void check(Course course, StandardsInspection inspection) {
    Set<String> seen = new HashSet<>();
    double drop = 0;
    for (Hole hole : course.holes()) {
      HoleFootprint holeFootprint = HoleFootprint.of(PlacedHole.alone(hole));
      drop += holeFootprint.drop();
      if (seen.add(hole.name()) && hole.hasTeeAndCup()) {
        new HoleStandardsCheck(holeFootprint, inspection).check();
      }
    }
    if (course.holes().stream().allMatch(hole -> hole.par().isPresent())) {
      int total = course.holes().stream().mapToInt(hole -> hole.par().getAsInt()).sum();
      inspection.exactly(
          StandardsDials.TOTAL_PAR,
          StandardsViolation.Kind.TOTAL_PAR,
          "",
          "The pars add up to",
          total);
    } else if (inspection.states(StandardsDials.TOTAL_PAR)) {
      inspection.add(
          StandardsViolation.Kind.TOTAL_PAR,
          "",
          "The standards ask for a total par; give every hole its par");
    }
    if (course.site().isEmpty()) {
      checkDrop(drop, inspection);
    }
  }

  static void checkDrop(double drop, StandardsInspection inspection) {
    String finding = "From its first tee to its last cup the course falls";
    inspection.atLeast(
        StandardsDials.MIN_DROP, StandardsViolation.Kind.TOTAL_DROP, "", finding, drop);
    inspection.atMost(
        StandardsDials.MAX_DROP, StandardsViolation.Kind.TOTAL_DROP, "", finding, drop);
  }

  private void check() {
    String name = holeFootprint.hole().name();
    String length = of("The length");
    inspection.atLeast(
        StandardsDials.MIN_LENGTH,
        StandardsViolation.Kind.HOLE_LENGTH,
        name,
        length,
        holeFootprint.length());
    inspection.atMost(
        StandardsDials.MAX_LENGTH,
        StandardsViolation.Kind.HOLE_LENGTH,
        name,
        length,
        holeFootprint.length());
    inspection.atLeast(
        StandardsDials.MIN_LANE_WIDTH,
        StandardsViolation.Kind.LANE_WIDTH,
        name,
        of("The least width"),
        width());
    inspection.exactly(
        StandardsDials.RAIL_HEIGHT,
        StandardsViolation.Kind.RAIL_HEIGHT,
        name,
        of("A rail"),
        oddestRail());
    inspection.exactly(
        StandardsDials.CUP_DIAMETER,
        StandardsViolation.Kind.CUP_SIZE,
        name,
        of("The cup"),
        2 * metres(PhysicsConstant.CUP_RADIUS));
    holeFootprint
        .hole()
        .par()
        .ifPresent(
            par -> {
              inspection.atLeast(
                  StandardsDials.MIN_PAR,
                  StandardsViolation.Kind.PAR_RANGE,
                  name,
                  of("The par"),
                  par);
              inspection.atMost(
                  StandardsDials.MAX_PAR,
                  StandardsViolation.Kind.PAR_RANGE,
                  name,
                  of("The par"),
                  par);
            });
    holeFootprint.tee().ifPresent(tee -> checkRest("tee", tee));
    holeFootprint.cup().ifPresent(cup -> checkRest("cup", cup));
  }

  private double width() {
    double least = TileHoleMeasures.width(holeFootprint.hole().map());
    for (LaidLane lane : holeFootprint.fairway().lanes()) {
      for (LaidSection section : lane.sections()) {
        least = section.kind().narrow() ? least : Math.min(least, section.narrowest());
      }
    }
    return holeFootprint.placed().metres(least);
  }

  /** The height that is farthest from the standard. An edge without a rail has none. */
  private double oddestRail() {
    double standard = inspection.get(StandardsDials.RAIL_HEIGHT);
    double oddest =
        !holeFootprint.hole().isLanesAlone() ? metres(PhysicsConstant.RAIL_HEIGHT) : standard;
    for (LaneEdge edge : holeFootprint.fairway().edges()) {
      double rail = holeFootprint.placed().metres(edge.rail());
      SectionKind kind =
          holeFootprint.fairway().lanes().get(edge.lane()).sections().get(edge.section()).kind();
      if (edge.rim() == LaneRim.RAIL
          && !kind.obstacle()
          && Math.abs(rail - standard) > Math.abs(oddest - standard)) {
        oddest = rail;
      }
    }
    return oddest;
  }

  private void checkRest(String what, Point3 spot) {
    PhysicsProfile physics = holeFootprint.hole().physics();
    double pull =
        physics.get(PhysicsConstant.FRICTION) / (ROLLING * physics.get(PhysicsConstant.GRAVITY));
    double holds = pull < 1 ? pull / Math.sqrt(1 - pull * pull) : Double.POSITIVE_INFINITY;
    double radius = inspection.get(StandardsDials.REST_RADIUS);
    Point place = new Point(spot.x(), spot.y());
    double steepest = 0;
    for (HoleFootprint.Patch patch : holeFootprint.patches()) {
      Point nearest = patch.nearestTo(place);
      if (nearest.distanceTo(place) <= radius
          && Math.abs(patch.plane().heightAt(nearest) - spot.z())
              <= radius + StandardsInspection.TOLERANCE) {
        steepest = Math.max(steepest, patch.plane().grade());
      }
    }
    if (steepest > holds) {
      inspection.add(
          StandardsViolation.Kind.RUNAWAY_SLOPE,
          holeFootprint.hole().name(),
          of("The slope by the " + what)
              + (" "
                  + StandardsInspection.percent(steepest)
                  + ", and a ball rests only up to "
                  + StandardsInspection.percent(holds))
              + ("; ease it within " + inspection.length(radius) + " of the " + what));
    }
  }

  private double metres(PhysicsConstant length) {
    return holeFootprint
        .placed()
        .metres(holeFootprint.hole().physics().get(length) / holeFootprint.hole().scale());
  }

  private String of(String what) {
    return what + " of hole '" + holeFootprint.hole().name() + "' is";
  }
}
