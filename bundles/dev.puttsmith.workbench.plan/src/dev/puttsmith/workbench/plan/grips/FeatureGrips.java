package dev.puttsmith.workbench.plan.grips;

import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Segment;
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
  private static final double MERGING = 0.08;

  private FeatureGrips() {}

  /**
   * One for each of its points, one between each two that adds a point, and a ring if it faces some
   * way.
   */
  public static List<Grip<Feature>> grips(Feature feature) {
    List<Grip<Feature>> grips = new ArrayList<>();
    IntStream.range(0, feature.points().size()).forEach(index -> grips.add(point(feature, index)));
    int count = feature.points().size();
    int sides =
        feature.kind().form() == Feature.Form.PLACES || count >= feature.kind().mostPoints()
            ? 0
            : feature.kind().form() == Feature.Form.AREA && count > 2 ? count : count - 1;
    IntStream.range(0, sides).forEach(index -> grips.add(between(feature, index)));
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

  /** A point of a line or an outline that is dropped on its neighbour goes. */
  private static Grip<Feature> point(Feature feature, int index) {
    return Grip.placing(
        "Move " + feature.kind().keyword(),
        feature.points().get(index),
        place -> {
          List<Point> points = new ArrayList<>(feature.points());
          points.remove(index);
          boolean merges =
              points.size() >= feature.kind().leastPoints()
                  && points
                      .subList(Math.max(0, index - 1), Math.min(points.size(), index + 1))
                      .stream()
                      .anyMatch(neighbour -> neighbour.distanceTo(place) < MERGING);
          return feature.withPoints(
              merges && feature.kind().form() != Feature.Form.PLACES
                  ? points
                  : ListCopies.with(feature.points(), index, place));
        });
  }

  private static Grip<Feature> between(Feature feature, int index) {
    Grip<Feature> placing =
        Grip.placing(
            "Add a point",
            new Segment(
                    feature.points().get(index),
                    feature.points().get((index + 1) % feature.points().size()))
                .middle(),
            place -> {
              List<Point> points = new ArrayList<>(feature.points());
              points.add(index + 1, place);
              return feature.withPoints(points);
            });
    return new Grip<>(
        Grip.Kind.TRAVEL, placing.label(), placing.at(), placing.snapTarget(), placing.pull());
  }
}
