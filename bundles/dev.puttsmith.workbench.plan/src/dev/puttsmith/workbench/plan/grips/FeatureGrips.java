package dev.puttsmith.workbench.plan.grips;

import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.plan.editing.GestureNumbers;
import dev.puttsmith.workbench.plan.editing.LandOperations;
import dev.puttsmith.workbench.plan.editing.ListCopies;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The grips of a feature, beside a hole or on a site. */
public final class FeatureGrips {
  private static final double ARM = 0.6;

  private FeatureGrips() {}

  /** One for each of its points, and a ring if it faces some way. */
  public static List<Grip<Feature>> grips(Feature feature) {
    List<Grip<Feature>> grips = new ArrayList<>();
    IntStream.range(0, feature.points().size()).forEach(index -> grips.add(point(feature, index)));
    if (feature.kind().dials().contains(Feature.ANGLE) && !grips.isEmpty()) {
      Point at = feature.points().get(0);
      grips.add(
          new Grip<>(
              Grip.Kind.DIRECTION,
              "Turn " + feature.kind().keyword(),
              at.towards(feature.get(Feature.ANGLE), -ARM, 0),
              (to, pointer) -> {
                double angle = pointer.roundAngle(to.angleTo(at));
                return new Grip.Pulled<>(
                    feature.with(Feature.ANGLE, angle),
                    "angle " + GestureNumbers.text(angle) + "°");
              }));
    }
    return grips;
  }

  /** What a press on the feature itself takes: one tree of several, but the whole of a path. */
  public static Grip<Feature> bodyGrip(Feature feature, Point press) {
    Point nearest =
        Collections.min(feature.points(), Comparator.comparingDouble(press::distanceTo));
    if (feature.kind().form() == Feature.Form.PLACES) {
      return point(feature, feature.points().indexOf(nearest));
    }
    return Grip.shifting(
        "Move " + feature.kind().keyword(),
        nearest,
        shift ->
            new Grip.Pulled<>(
                LandOperations.shifted(feature, shift.x(), shift.y()),
                "by " + GestureNumbers.text(shift)));
  }

  private static Grip<Feature> point(Feature feature, int index) {
    return Grip.placing(
        "Move " + feature.kind().keyword(),
        feature.points().get(index),
        place -> feature.withPoints(ListCopies.with(feature.points(), index, place)));
  }
}
