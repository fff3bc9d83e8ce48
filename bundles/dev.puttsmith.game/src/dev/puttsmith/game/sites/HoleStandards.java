package dev.puttsmith.game.sites;

import dev.puttsmith.game.Course;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.lanes.Edge;
import dev.puttsmith.game.lanes.LaidLane;
import dev.puttsmith.game.lanes.LaidSection;
import dev.puttsmith.game.lanes.Rim;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.physics.Constant;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import dev.puttsmith.physics.Profile;
import java.util.HashSet;
import java.util.Set;

/** Checks a hole against the standards that need no site. */
record HoleStandards(Plat plat, Inspection inspection) {
  /** The share of gravity that acts on a rolling ball. */
  private static final double ROLLING = 5.0 / 7;

  static void check(Course course, Inspection inspection) {
    Set<String> seen = new HashSet<>();
    double drop = 0;
    for (Hole hole : course.holes()) {
      Plat plat = Plat.of(PlacedHole.alone(hole));
      drop += plat.drop();
      if (seen.add(hole.name()) && hole.hasTeeAndCup()) {
        new HoleStandards(plat, inspection).check();
      }
    }
    if (course.holes().stream().allMatch(hole -> hole.par().isPresent())) {
      int total = course.holes().stream().mapToInt(hole -> hole.par().getAsInt()).sum();
      inspection.exactly(
          Standards.TOTAL_PAR, Breach.Kind.TOTAL_PAR, "", "The pars add up to", total);
    } else if (inspection.states(Standards.TOTAL_PAR)) {
      inspection.add(
          Breach.Kind.TOTAL_PAR, "", "The standards ask for a total par; give every hole its par");
    }
    if (course.site().isEmpty()) {
      checkDrop(drop, inspection);
    }
  }

  static void checkDrop(double drop, Inspection inspection) {
    String finding = "From its first tee to its last cup the course falls";
    inspection.atLeast(Standards.MIN_DROP, Breach.Kind.TOTAL_DROP, "", finding, drop);
    inspection.atMost(Standards.MAX_DROP, Breach.Kind.TOTAL_DROP, "", finding, drop);
  }

  private void check() {
    String name = plat.hole().name();
    String length = of("The length");
    inspection.atLeast(Standards.MIN_LENGTH, Breach.Kind.HOLE_LENGTH, name, length, plat.length());
    inspection.atMost(Standards.MAX_LENGTH, Breach.Kind.HOLE_LENGTH, name, length, plat.length());
    inspection.atLeast(
        Standards.MIN_LANE_WIDTH, Breach.Kind.LANE_WIDTH, name, of("The least width"), width());
    inspection.exactly(
        Standards.RAIL_HEIGHT, Breach.Kind.RAIL_HEIGHT, name, of("A rail"), oddestRail());
    inspection.exactly(
        Standards.CUP_DIAMETER,
        Breach.Kind.CUP_SIZE,
        name,
        of("The cup"),
        2 * metres(Constant.CUP_RADIUS));
    plat.hole()
        .par()
        .ifPresent(
            par -> {
              inspection.atLeast(
                  Standards.MIN_PAR, Breach.Kind.PAR_RANGE, name, of("The par"), par);
              inspection.atMost(Standards.MAX_PAR, Breach.Kind.PAR_RANGE, name, of("The par"), par);
            });
    plat.tee().ifPresent(tee -> checkRest("tee", tee));
    plat.cup().ifPresent(cup -> checkRest("cup", cup));
  }

  private double width() {
    double least = TileMeasures.width(plat.hole().map());
    for (LaidLane lane : plat.fairway().lanes()) {
      for (LaidSection section : lane.sections()) {
        least = section.kind().narrow() ? least : Math.min(least, section.narrowest());
      }
    }
    return plat.placed().metres(least);
  }

  /** The height that is farthest from the standard. An edge without a rail has none. */
  private double oddestRail() {
    double standard = inspection.get(Standards.RAIL_HEIGHT);
    double oddest = plat.hole().map().height() > 0 ? metres(Constant.RAIL_HEIGHT) : standard;
    for (Edge edge : plat.fairway().edges()) {
      double rail = plat.placed().metres(edge.rail());
      Section.Kind kind =
          plat.fairway().lanes().get(edge.lane()).sections().get(edge.section()).kind();
      if (edge.rim() == Rim.RAIL
          && !kind.obstacle()
          && Math.abs(rail - standard) > Math.abs(oddest - standard)) {
        oddest = rail;
      }
    }
    return oddest;
  }

  private void checkRest(String what, Point3 spot) {
    Profile physics = plat.hole().physics();
    double pull = physics.get(Constant.FRICTION) / (ROLLING * physics.get(Constant.GRAVITY));
    double holds = pull < 1 ? pull / Math.sqrt(1 - pull * pull) : Double.POSITIVE_INFINITY;
    double radius = inspection.get(Standards.REST_RADIUS);
    Point place = new Point(spot.x(), spot.y());
    double steepest = 0;
    for (Plat.Patch patch : plat.patches()) {
      Point nearest = patch.nearestTo(place);
      if (nearest.distanceTo(place) <= radius
          && Math.abs(patch.plane().heightAt(nearest) - spot.z())
              <= radius + Inspection.TOLERANCE) {
        steepest = Math.max(steepest, patch.plane().grade());
      }
    }
    if (steepest > holds) {
      inspection.add(
          Breach.Kind.RUNAWAY_SLOPE,
          plat.hole().name(),
          of("The slope by the " + what)
              + (" " + percent(steepest) + ", and a ball rests only up to " + percent(holds))
              + ("; ease it within " + Inspection.figure(radius) + " m of the " + what));
    }
  }

  private double metres(Constant length) {
    return plat.placed().metres(plat.hole().physics().get(length) / plat.hole().scale());
  }

  private String of(String what) {
    return what + " of hole '" + plat.hole().name() + "' is";
  }

  private static String percent(double grade) {
    return Inspection.figure(Math.round(1000 * grade) / 10.0) + "%";
  }
}
