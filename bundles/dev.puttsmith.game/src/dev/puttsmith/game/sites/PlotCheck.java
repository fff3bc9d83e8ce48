package dev.puttsmith.game.sites;

import dev.puttsmith.game.SpotDials;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Segment;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Checks that a site's features describe one plot, and lie on the site. */
record PlotCheck(Site site, StandardsInspection inspection) {
  /** Spot levels that are nearer than this are of one place. */
  private static final double SAME_PLACE = 0.01;

  /** Returns whether the plot is sound, so that holes can be held against it. */
  boolean check() {
    List<PlacedFeature> features = PlacedFeature.allOf(site.features(), List.of());
    int before = inspection.breaches().size();
    List<PlacedFeature> boundaries = ofKind(FeatureKind.BOUNDARY, features);
    boundaries.stream().limit(1).forEach(this::checkOutline);
    boundaries.stream()
        .skip(1)
        .forEach(
            further -> report(further, "A site has one boundary; join the two, or remove one"));
    checkLevels(ofKind(FeatureKind.SPOT, features));
    boolean sound = inspection.breaches().size() == before;
    Bounds bounds = site.bounds();
    for (PlacedFeature placed : features) {
      // A survey may well have levels beyond the plot.
      if (placed.feature().kind() != FeatureKind.SPOT
          && !FeatureRegion.of(placed.feature()).bounds().meets(bounds)) {
        inspection.add(
            StandardsViolation.Kind.FEATURE_OFF_SITE,
            placed,
            StandardsInspection.nameOf(placed)
                + " lies wholly outside the site; move it, or enlarge the site");
      }
    }
    return sound;
  }

  private void checkOutline(PlacedFeature boundary) {
    List<Segment> sides = Segment.around(boundary.feature().points());
    for (int i = 0; i < sides.size(); i++) {
      Segment side = sides.get(i);
      for (Segment earlier : sides.subList(0, i)) {
        if (straddles(side, earlier) && straddles(earlier, side)) {
          report(
              boundary,
              "The boundary crosses itself between "
                  + inspection.place(side.from())
                  + " and "
                  + inspection.place(side.to())
                  + "; list its corners in the order of a walk round it");
          return;
        }
      }
    }
  }

  private static boolean straddles(Segment side, Segment line) {
    return line.inFrontBy(side.from()) * line.inFrontBy(side.to()) < -1e-9;
  }

  private void checkLevels(List<PlacedFeature> spots) {
    Map<Point, Double> levels = new HashMap<>();
    for (PlacedFeature spot : spots) {
      double level = spot.feature().get(SpotDials.LEVEL);
      for (Point at : spot.feature().points()) {
        Point key = new Point(Math.round(at.x() / SAME_PLACE), Math.round(at.y() / SAME_PLACE));
        double first = levels.computeIfAbsent(key, absent -> level);
        if (Math.abs(level - first) > StandardsInspection.TOLERANCE) {
          report(
              spot,
              "The spot at "
                  + inspection.place(at)
                  + " already has the level "
                  + inspection.length(first)
                  + "; remove one of the two");
        }
      }
    }
  }

  private void report(PlacedFeature placed, String message) {
    inspection.add(StandardsViolation.Kind.BAD_PLOT, placed, message);
  }

  private static List<PlacedFeature> ofKind(FeatureKind kind, List<PlacedFeature> features) {
    return features.stream().filter(placed -> placed.feature().kind() == kind).toList();
  }
}
