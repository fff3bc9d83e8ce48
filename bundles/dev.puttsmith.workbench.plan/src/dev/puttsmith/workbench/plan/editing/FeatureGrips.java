package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.physics.Point;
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
  public static List<LandGrip<Feature>> grips(Feature feature) {
    List<LandGrip<Feature>> pegs = new ArrayList<>();
    IntStream.range(0, feature.points().size()).forEach(index -> pegs.add(point(feature, index)));
    if (feature.kind().dials().contains(Feature.ANGLE) && !pegs.isEmpty()) {
      Point at = feature.points().get(0);
      pegs.add(
          new LandGrip<>(
              DeviceGrip.Kind.DIRECTION,
              "Turn " + feature.kind().keyword(),
              at.towards(feature.get(Feature.ANGLE), -ARM, 0),
              (to, pointer) -> {
                double angle = pointer.roundAngle(to.angleTo(at));
                return new LandGrip.Pulled<>(
                    feature.with(Feature.ANGLE, angle),
                    "angle " + GestureNumbers.text(angle) + "°");
              }));
    }
    return pegs;
  }

  /** What a press on the feature itself takes: one tree of several, but the whole of a path. */
  public static LandGrip<Feature> bodyGrip(Feature feature, Point press) {
    Point nearest =
        Collections.min(feature.points(), Comparator.comparingDouble(press::distanceTo));
    if (feature.kind().form() == Feature.Form.PLACES) {
      return point(feature, feature.points().indexOf(nearest));
    }
    return new LandGrip<>(
        DeviceGrip.Kind.POSITION,
        "Move " + feature.kind().keyword(),
        nearest,
        (to, pointer) -> {
          Point shift = pointer.roundPlace(to.x() - nearest.x(), to.y() - nearest.y());
          return new LandGrip.Pulled<>(
              shifted(feature, shift.x(), shift.y()), "by " + GestureNumbers.text(shift));
        });
  }

  public static Feature shifted(Feature feature, double across, double down) {
    return feature.withPoints(
        feature.points().stream().map(at -> GestureNumbers.tidy(at.plus(across, down))).toList());
  }

  private static LandGrip<Feature> point(Feature feature, int index) {
    return new LandGrip<>(
        DeviceGrip.Kind.POSITION,
        "Move " + feature.kind().keyword(),
        feature.points().get(index),
        (to, pointer) -> {
          Point place = pointer.roundPlace(to.x(), to.y());
          return new LandGrip.Pulled<>(
              feature.withPoints(ListCopies.with(feature.points(), index, place)),
              "at " + GestureNumbers.text(place));
        });
  }
}
