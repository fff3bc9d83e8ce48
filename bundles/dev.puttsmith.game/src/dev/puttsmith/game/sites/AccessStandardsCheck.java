package dev.puttsmith.game.sites;

import dev.puttsmith.game.Area;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Course;
import dev.puttsmith.game.Cup;
import dev.puttsmith.game.Direction;
import dev.puttsmith.game.Footprint;
import dev.puttsmith.game.Mound;
import dev.puttsmith.game.StandardsDials;
import dev.puttsmith.game.Tee;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Checks a site against the standards for those who walk it: paths, falls and room to stand. */
final class AccessStandardsCheck {
  /** The length over which a grade is measured, and how far out from an edge a fall is. */
  private static final double STRIDE = 0.5;

  private static final double STEP = 0.1;

  /** A guard may stand this far from the line along which one would fall. */
  private static final double GUARD_REACH = 0.2;

  /** How far from level a player's footing may be. */
  private static final double UNEVEN = 0.15;

  private final Site site;
  private final SiteTerrain terrain;
  private final WalkingGround ground;
  private final StandardsInspection inspection;

  private record Fall(Point at, double height) {}

  private AccessStandardsCheck(Course course, StandardsInspection inspection) {
    this.inspection = inspection;
    site = course.site().orElseThrow();
    terrain = SiteTerrain.of(course);
    ground = new WalkingGround(terrain);
  }

  /** The course must have a site. Its terrain is made only if a standard needs it. */
  static void check(Course course, StandardsInspection inspection) {
    if (Stream.of(
            StandardsDials.MIN_PATH_WIDTH,
            StandardsDials.MAX_PATH_GRADE,
            StandardsDials.MAX_FALL,
            StandardsDials.STANDING_ROOM)
        .anyMatch(inspection::states)) {
      new AccessStandardsCheck(course, inspection).check();
    }
  }

  private void check() {
    for (PlacedFeature placed : terrain.placedFeatures()) {
      FeatureKind kind = placed.feature().kind();
      if (kind == FeatureKind.PATH || kind == FeatureKind.STEPS) {
        checkWidth(placed);
      }
      if (kind == FeatureKind.PATH && inspection.states(StandardsDials.MAX_PATH_GRADE)) {
        checkGrade(placed);
      }
    }
    if (inspection.states(StandardsDials.MIN_PATH_WIDTH)) {
      checkRoute();
    }
    if (inspection.states(StandardsDials.MAX_FALL)) {
      checkFalls();
    }
    for (HoleFootprint hole :
        inspection.states(StandardsDials.STANDING_ROOM)
            ? terrain.holeFootprints()
            : List.<HoleFootprint>of()) {
      hole.tee().ifPresent(tee -> checkRoom(hole, "tee", tee));
      hole.cup().ifPresent(cup -> checkRoom(hole, "cup", cup));
    }
  }

  private void checkWidth(PlacedFeature path) {
    double width = path.feature().get(Feature.WIDTH);
    double least = inspection.get(StandardsDials.MIN_PATH_WIDTH);
    if (inspection.states(StandardsDials.MIN_PATH_WIDTH)
        && width < least - StandardsInspection.TOLERANCE) {
      inspection.add(
          StandardsViolation.Kind.PATH_WIDTH,
          path,
          StandardsInspection.nameOf(path)
              + " is "
              + inspection.length(width)
              + " wide, but the standards ask for at least "
              + inspection.length(least));
    }
  }

  private void checkGrade(PlacedFeature path) {
    List<FeatureRegion> flights = regionsOf(feature -> feature.kind() == FeatureKind.STEPS);
    ToDoubleFunction<Point> surface = Walkway.surfaceOf(path.feature(), terrain);
    FeatureRegion region = FeatureRegion.of(path.feature());
    List<Point> line = region.stepped(STEP);
    double steepest = 0;
    Point where = line.get(0);
    int behind = 0;
    double run = 0;
    for (int i = 1; i < line.size(); i++) {
      Point at = line.get(i);
      run += line.get(i - 1).distanceTo(at);
      if (flights.stream().anyMatch(flight -> flight.distanceTo(at) < 0)) {
        behind = i;
        run = 0;
      }
      for (; run > 0 && run >= Math.min(STRIDE, region.length()) - 1e-9; behind++) {
        double grade =
            Math.abs(surface.applyAsDouble(at) - surface.applyAsDouble(line.get(behind))) / run;
        where = grade > steepest + 1e-9 ? at : where;
        steepest = Math.max(steepest, grade);
        run -= line.get(behind).distanceTo(line.get(behind + 1));
      }
    }
    double most = inspection.get(StandardsDials.MAX_PATH_GRADE);
    if (steepest > most + StandardsInspection.TOLERANCE) {
      inspection.add(
          StandardsViolation.Kind.PATH_GRADE,
          path,
          StandardsInspection.nameOf(path)
              + " slopes by "
              + StandardsInspection.percent(steepest)
              + " near "
              + inspection.place(where)
              + ", but the standards allow at most "
              + StandardsInspection.percent(most)
              + "; give it a 'level' and a gentler 'drop', or add steps");
    }
  }

  /** From a gate, which is where a path meets the edge of the plot, to each tee and cup in turn. */
  private void checkRoute() {
    FeatureRegion plot = site.plot();
    List<Cell> gates =
        ground.squares().stream()
            .filter(
                square ->
                    square.owner() instanceof PlacedFeature
                        && plot.distanceTo(square.centre()) > -2 * ground.side())
            .map(WalkingGround.Square::cell)
            .toList();
    Set<Cell> reached = null;
    String from = "the edge of the site";
    for (HoleFootprint hole : terrain.holeFootprints()) {
      for (String end : List.of("tee", "cup")) {
        Optional<WalkingGround.Square> goal =
            (end.equals("tee") ? hole.tee() : hole.cup())
                .flatMap(at -> ground.at(new Point(at.x(), at.y())));
        String to = "the " + end + " of hole '" + hole.hole().name() + "'";
        if (goal.isPresent() && (reached == null || !reached.contains(goal.get().cell()))) {
          boolean first = reached == null;
          reached = ground.reachedFrom(goal.get());
          if (!first || gates.stream().noneMatch(reached::contains)) {
            noWay(hole, from, to);
          }
        }
        from = to;
      }
    }
    if (reached != null && gates.stream().noneMatch(reached::contains)) {
      noWay(
          terrain.holeFootprints().get(terrain.holeFootprints().size() - 1),
          from,
          "the edge of the site");
    }
  }

  private void noWay(HoleFootprint hole, String from, String to) {
    inspection.add(
        StandardsViolation.Kind.NO_PATH,
        hole.hole().name(),
        "Nobody can walk from "
            + from
            + " to "
            + to
            + "; join them with a path or steps, at their levels");
  }

  /** Each hole and each path is told of its highest. */
  private void checkFalls() {
    List<FeatureRegion> guards =
        regionsOf(
            feature ->
                WalkingGround.BARRIERS.contains(feature.kind())
                    && feature.get(Feature.HEIGHT)
                        >= inspection.get(StandardsDials.GUARD_HEIGHT)
                            - StandardsInspection.TOLERANCE);
    double most = inspection.get(StandardsDials.MAX_FALL);
    Map<Object, Fall> highest = new IdentityHashMap<>();
    List<Object> owners = new ArrayList<>();
    for (WalkingGround.Square square : ground.squares()) {
      for (Direction way : Direction.values()) {
        double known =
            highest.containsKey(square.owner())
                ? highest.get(square.owner()).height
                : most + StandardsInspection.TOLERANCE;
        double height = fallFrom(square, way);
        if (height > known
            && !isGuarded(square.centre(), way, guards)
            && highest.put(square.owner(), new Fall(square.centre(), height)) == null) {
          owners.add(square.owner());
        }
      }
    }
    for (Object owner : owners) {
      Fall fall = highest.get(owner);
      String finding =
          " has an unguarded fall of "
              + inspection.length(Math.round(100 * fall.height) / 100.0)
              + " near "
              + inspection.place(fall.at)
              + ", but the standards allow at most "
              + inspection.length(most)
              + "; put a fence there";
      if (owner instanceof PlacedFeature path) {
        inspection.add(
            StandardsViolation.Kind.UNGUARDED_FALL,
            path,
            StandardsInspection.nameOf(path) + finding);
      } else if (owner instanceof HoleFootprint hole) {
        inspection.add(
            StandardsViolation.Kind.UNGUARDED_FALL,
            hole.hole().name(),
            "Hole '" + hole.hole().name() + "'" + finding);
      }
    }
  }

  /** 0 unless the square is at an edge. */
  private double fallFrom(WalkingGround.Square square, Direction way) {
    if (ground
        .at(out(square.centre(), way, ground.side()))
        .filter(next -> next.level() > square.level() - UNEVEN)
        .isPresent()) {
      return 0;
    }
    double lowest = square.level();
    for (double distance = STEP; distance < STRIDE + STEP / 2; distance += STEP) {
      Point at = out(square.centre(), way, distance);
      lowest =
          Math.min(
              lowest,
              ground.at(at).map(WalkingGround.Square::level).orElseGet(() -> terrain.heightAt(at)));
    }
    return square.level() - lowest;
  }

  private static boolean isGuarded(Point edge, Direction way, List<FeatureRegion> guards) {
    return guards.stream()
        .anyMatch(
            guard ->
                guard.distanceTo(out(edge, way, GUARD_REACH / 2)) < GUARD_REACH
                    || guard.distanceTo(out(edge, way, 1.5 * GUARD_REACH)) < GUARD_REACH);
  }

  private static Point out(Point from, Direction way, double distance) {
    return from.plus(way.dx() * distance, way.dy() * distance);
  }

  private void checkRoom(HoleFootprint hole, String end, Point3 spot) {
    double radius = inspection.get(StandardsDials.STANDING_ROOM) / 2;
    List<Footprint> devices =
        hole.hole().obstacles().stream()
            .filter(
                device ->
                    !(device instanceof Area
                        || device instanceof Mound
                        || device instanceof Tee
                        || device instanceof Cup))
            .map(device -> device.footprintOn(hole.hole()))
            .toList();
    Predicate<Point> firm =
        at ->
            ground
                    .at(at)
                    .filter(square -> Math.abs(square.level() - spot.z()) <= UNEVEN)
                    .isPresent()
                && devices.stream()
                    .allMatch(device -> device.distanceTo(hole.placed().toHole(at)) > 0);
    for (int bearing = 0; bearing < 360; bearing += 15) {
      for (double apart = 0; apart <= radius + STRIDE; apart += STEP) {
        Point centre = new Point(spot.x(), spot.y()).towards(bearing, apart, 0);
        if (firm.test(centre)
            && IntStream.range(0, 24)
                .allMatch(
                    i ->
                        firm.test(
                            centre.towards(
                                30 * i,
                                (i < 12 ? 1 : 0.5) * Math.max(0, radius - ground.side() / 2),
                                0)))) {
          return;
        }
      }
    }
    inspection.add(
        StandardsViolation.Kind.STANDING_ROOM,
        hole.hole().name(),
        "There is no clear, level ground "
            + inspection.length(2 * radius)
            + " across at the "
            + end
            + " of hole '"
            + hole.hole().name()
            + "'; widen the turf there, or pave beside it");
  }

  private List<FeatureRegion> regionsOf(Predicate<Feature> wanted) {
    return terrain.features().stream().filter(wanted).map(FeatureRegion::of).toList();
  }
}
