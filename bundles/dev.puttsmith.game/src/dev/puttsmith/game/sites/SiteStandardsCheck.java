package dev.puttsmith.game.sites;

import dev.puttsmith.game.Course;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.StandardsDials;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Checks a course's holes against their site, and against each other. */
record SiteStandardsCheck(Site site, List<HoleFootprint> plats, StandardsInspection inspection) {
  static void check(
      Course course, Site site, List<HoleFootprint> plats, StandardsInspection inspection) {
    SiteStandardsCheck standards = new SiteStandardsCheck(site, plats, inspection);
    List<String> unplaced =
        course.holes().stream()
            .map(Hole::name)
            .distinct()
            .filter(name -> site.placementOf(name).isEmpty())
            .toList();
    for (String name : unplaced) {
      inspection.add(
          StandardsViolation.Kind.UNPLACED_HOLE,
          name,
          "Hole '" + name + "' is not on the site; put it there with 'place'");
    }
    if (!new PlotCheck(site, inspection).check()) {
      return;
    }
    for (int i = 0; i < plats.size(); i++) {
      standards.checkEdges(plats.get(i));
      for (HoleFootprint earlier : plats.subList(0, i)) {
        standards.checkOverlap(plats.get(i), earlier);
      }
    }
    // Holes that overlap must move, which settles anew what lies on them.
    boolean settled =
        inspection.breaches().stream()
            .noneMatch(breach -> breach.kind() == StandardsViolation.Kind.HOLES_OVERLAP);
    for (PlacedFeature placed :
        settled ? PlacedFeature.allOf(site.features(), plats) : List.<PlacedFeature>of()) {
      plats.stream()
          .filter(hole -> !hole.hole().name().equals(placed.hole()))
          .forEach(hole -> TurfClashes.check(placed, hole, inspection));
    }
    standards.checkFootprint();
    if (unplaced.isEmpty() && !plats.isEmpty()) {
      standards.checkLevels();
      AccessStandardsCheck.check(course, inspection);
    }
  }

  private void checkEdges(HoleFootprint holeFootprint) {
    FeatureRegion plot = site.plot();
    double over = 0;
    for (HoleFootprint.Patch patch : holeFootprint.patches()) {
      for (Point corner : patch.outline()) {
        over = Math.max(over, plot.distanceTo(corner));
      }
    }
    if (over > StandardsInspection.TOLERANCE) {
      inspection.add(
          StandardsViolation.Kind.OFF_SITE,
          holeFootprint.hole().name(),
          ("Hole '" + holeFootprint.hole().name() + "' reaches " + inspection.length(over))
              + " over the edge of the site; move it, or enlarge the site");
    }
  }

  private void checkOverlap(HoleFootprint holeFootprint, HoleFootprint earlier) {
    for (HoleFootprint.Patch one : near(holeFootprint.patches(), earlier.bounds())) {
      for (HoleFootprint.Patch other : near(earlier.patches(), Optional.of(one.bounds()))) {
        if (one.footprint().overlaps(other.footprint())) {
          Point place = other.nearestTo(one.outline().get(0));
          inspection.add(
              StandardsViolation.Kind.HOLES_OVERLAP,
              holeFootprint.hole().name(),
              ("Hole '"
                      + holeFootprint.hole().name()
                      + "' overlaps '"
                      + earlier.hole().name()
                      + "' near ")
                  + (inspection.place(place) + "; move one of them"));
          return;
        }
      }
    }
  }

  private void checkFootprint() {
    List<Bounds> each = new ArrayList<>();
    plats.forEach(holeFootprint -> holeFootprint.bounds().ifPresent(each::add));
    Bounds all = each.stream().reduce(Bounds::with).orElse(new Bounds(0, 0, 0, 0));
    StandardsViolation.Kind kind = StandardsViolation.Kind.FOOTPRINT;
    inspection.atMost(
        StandardsDials.MAX_WIDTH, kind, "", "From left to right the holes take", all.width());
    inspection.atMost(
        StandardsDials.MAX_DEPTH, kind, "", "From top to bottom the holes take", all.height());
  }

  private void checkLevels() {
    double most = inspection.get(StandardsDials.MAX_STEP);
    for (int i = 1; i < plats.size(); i++) {
      String name = plats.get(i).hole().name();
      double fall = fall(plats.get(i - 1).cup(), plats.get(i).tee());
      if (Math.abs(fall) > most + StandardsInspection.TOLERANCE) {
        inspection.add(
            StandardsViolation.Kind.LEVELS_APART,
            name,
            ("The tee of hole '" + name + "' lies " + inspection.length(Math.abs(fall)))
                + (fall > 0 ? " below" : " above")
                + (" the cup of '" + plats.get(i - 1).hole().name() + "'; bring its level within ")
                + (inspection.length(most) + ", or raise 'maxStep'"));
      }
    }
    HoleStandardsCheck.checkDrop(
        fall(plats.get(0).tee(), plats.get(plats.size() - 1).cup()), inspection);
  }

  private static double fall(Optional<Point3> from, Optional<Point3> to) {
    return from.isPresent() && to.isPresent() ? from.get().z() - to.get().z() : 0;
  }

  private static List<HoleFootprint.Patch> near(
      List<HoleFootprint.Patch> patches, Optional<Bounds> bounds) {
    return patches.stream()
        .filter(patch -> bounds.isPresent() && meet(patch.bounds(), bounds.get()))
        .toList();
  }

  private static boolean meet(Bounds one, Bounds other) {
    Bounds both = one.with(other);
    return both.width() < one.width() + other.width()
        && both.height() < one.height() + other.height();
  }
}
