package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The grips of a feature, beside a hole or on a site. */
public final class Features {
  private static final double ARM = 0.6;

  private Features() {}

  /** One for each of its points, and a ring if it faces some way. */
  public static List<Peg<Feature>> pegs(Feature feature) {
    List<Peg<Feature>> pegs = new ArrayList<>();
    IntStream.range(0, feature.points().size()).forEach(index -> pegs.add(point(feature, index)));
    if (feature.kind().dials().contains(Feature.ANGLE) && !pegs.isEmpty()) {
      Point at = feature.points().get(0);
      pegs.add(
          new Peg<>(
              Grip.Kind.DIRECTION,
              "Turn " + feature.kind().keyword(),
              at.towards(feature.get(Feature.ANGLE), -ARM, 0),
              (to, pointer) -> {
                double angle = pointer.roundAngle(to.angleTo(at));
                return new Peg.Pulled<>(
                    feature.with(Feature.ANGLE, angle), "angle " + Numbers.text(angle) + "°");
              }));
    }
    return pegs;
  }

  /** What a press on the feature itself takes: one tree of several, but the whole of a path. */
  public static Peg<Feature> body(Feature feature, Point press) {
    Point nearest =
        Collections.min(feature.points(), Comparator.comparingDouble(press::distanceTo));
    if (feature.kind().form() == Feature.Form.PLACES) {
      return point(feature, feature.points().indexOf(nearest));
    }
    return new Peg<>(
        Grip.Kind.POSITION,
        "Move " + feature.kind().keyword(),
        nearest,
        (to, pointer) -> {
          Point shift = pointer.roundPlace(to.x() - nearest.x(), to.y() - nearest.y());
          return new Peg.Pulled<>(
              shifted(feature, shift.x(), shift.y()), "by " + Numbers.text(shift));
        });
  }

  public static Feature shifted(Feature feature, double across, double down) {
    return feature.withPoints(
        feature.points().stream().map(at -> Numbers.tidy(at.plus(across, down))).toList());
  }

  private static Peg<Feature> point(Feature feature, int index) {
    return new Peg<>(
        Grip.Kind.POSITION,
        "Move " + feature.kind().keyword(),
        feature.points().get(index),
        (to, pointer) -> {
          Point place = pointer.roundPlace(to.x(), to.y());
          return new Peg.Pulled<>(
              feature.withPoints(Lists.with(feature.points(), index, place)),
              "at " + Numbers.text(place));
        });
  }
}
