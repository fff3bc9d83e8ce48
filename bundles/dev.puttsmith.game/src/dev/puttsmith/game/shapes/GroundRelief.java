package dev.puttsmith.game.shapes;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.SlopeDials;
import dev.puttsmith.game.lanes.GroundPlane;
import dev.puttsmith.game.lanes.Slope;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.ConvexShape;
import dev.puttsmith.physics.MoundFixture;
import dev.puttsmith.physics.PathLeg;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Segment;
import dev.puttsmith.physics.Trig;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What a mound, or the easing of a slope, adds to the ground: flat facets whose joints are too
 * slight to launch a slow ball.
 */
public final class GroundRelief {
  /** The facets along an eased rise. */
  public static final int EASED_STEPS = 16;

  private static final int RINGS = 8;
  private static final int SECTORS = 24;

  /** A convex piece of ground, and how much is added to its height. */
  record Lift(List<Point> outline, GroundPlane rise) {}

  final Bounds bounds;
  private final List<Point> foot;
  private final List<Lift> facets = new ArrayList<>();

  GroundRelief(MoundFixture mound) {
    foot = ring(mound, mound.radius());
    bounds = Bounds.around(foot);
    double width = (mound.radius() - mound.plateau()) / RINGS;
    // Even a pointed mound is level just at its middle, where a cup may be.
    double inner = Math.max(mound.plateau(), width / 2);
    facets.add(new Lift(ring(mound, inner), new GroundPlane(mound.rise(), 0, 0)));
    for (int step = 1; step <= RINGS; step++) {
      double outer = step == RINGS ? mound.radius() : mound.plateau() + step * width;
      addRing(mound, inner, step == 1 ? mound.rise() : mound.heightAt(inner), outer);
      inner = outer;
    }
  }

  /** Strips across a slope, but for where later slopes lie. */
  GroundRelief(Hole hole, Slope slope, List<Slope> later) {
    foot = cornersOf(slope, hole);
    bounds = Bounds.around(foot);
    double angle = slope.dials().get(SlopeDials.ANGLE);
    double run = slope.run() * hole.scale();
    double half = bounds.width() + bounds.height();
    Point start = ConvexShape.polygon(foot).centre().towards(angle, -run / 2, 0);
    DoubleUnaryOperator lift =
        share ->
            (eased(share, slope.dials().get(SlopeDials.EASE)) - share)
                * slope.dials().get(SlopeDials.RISE)
                * hole.scale();
    for (Slope over : later) {
      List<Point> hidden = ConvexPolygons.overlap(cornersOf(over, hole), foot);
      outsideFacets(hidden).forEach(piece -> facets.add(new Lift(piece, GroundPlane.GROUND)));
    }
    List<Lift> strips = new ArrayList<>();
    for (int step = 0; step < EASED_STEPS; step++) {
      double from = (double) step / EASED_STEPS;
      double to = (step + 1.0) / EASED_STEPS;
      GroundPlane rise =
          GroundPlane.rising(
              start.towards(angle, from * run, 0),
              lift.applyAsDouble(from),
              angle,
              (lift.applyAsDouble(to) - lift.applyAsDouble(from)) * EASED_STEPS / run);
      outsideFacets(
              ConvexPolygons.overlap(start.oblong(angle, from * run, to * run, -half, half), foot))
          .forEach(piece -> strips.add(new Lift(piece, rise)));
    }
    facets.addAll(strips);
  }

  /** The share of its rise that eased ground has at a share of its length. */
  public static double eased(double share, double ease) {
    return ease == 0 ? share : share + ease * ((1 - Trig.cosDegrees(180 * share)) / 2 - share);
  }

  private static List<Point> cornersOf(Slope slope, Hole hole) {
    return Bounds.around(List.of(hole.centreOf(slope.from()), hole.centreOf(slope.to())))
        .grown(hole.scale() / 2)
        .corners();
  }

  private List<List<Point>> outsideFacets(List<Point> outline) {
    List<List<Point>> pieces = outline.isEmpty() ? List.of() : List.of(outline);
    for (Lift facet : facets) {
      pieces =
          pieces.stream()
              .flatMap(piece -> ConvexPolygons.without(piece, facet.outline).stream())
              .toList();
    }
    return pieces;
  }

  /** The shares of a leg at which it passes from one facet to another. */
  Stream<Double> jointsAlong(PathLeg leg, double touch) {
    Bounds box = leg.bounds().grown(touch);
    return facets.stream()
        .filter(facet -> bounds.meets(box) && Bounds.around(facet.outline).meets(box))
        .flatMap(facet -> Segment.around(facet.outline).stream())
        .flatMap(side -> leg.crossings(PathLeg.of(side), touch).stream());
  }

  private void addRing(MoundFixture mound, double inner, double height, double outer) {
    List<Point> in = ring(mound, inner);
    List<Point> out = ring(mound, outer);
    double grade =
        (mound.heightAt(outer) - height) / ((outer - inner) * Trig.cosDegrees(180.0 / SECTORS));
    for (int i = 0; i < SECTORS; i++) {
      int next = (i + 1) % SECTORS;
      Point slope = new Point(0, 0).towards(360.0 * (i + 0.5) / SECTORS, grade, 0);
      double base = height - slope.x() * in.get(i).x() - slope.y() * in.get(i).y();
      facets.add(
          new Lift(
              List.of(out.get(i), out.get(next), in.get(next), in.get(i)),
              new GroundPlane(base, slope.x(), slope.y())));
    }
  }

  private static List<Point> ring(MoundFixture mound, double radius) {
    return IntStream.range(0, SECTORS)
        .mapToObj(i -> mound.centre().towards(360.0 * i / SECTORS, radius, 0))
        .toList();
  }

  /** Cuts a convex outline at its joints. */
  List<Lift> cut(List<Point> outline) {
    Bounds box = Bounds.around(outline);
    if (!box.meets(bounds)) {
      return List.of(new Lift(outline, GroundPlane.GROUND));
    }
    List<Lift> pieces = new ArrayList<>();
    ConvexPolygons.without(outline, foot)
        .forEach(piece -> pieces.add(new Lift(piece, GroundPlane.GROUND)));
    for (Lift facet : facets) {
      List<Point> common =
          Bounds.around(facet.outline).meets(box)
              ? ConvexPolygons.overlap(facet.outline, outline)
              : List.of();
      if (!common.isEmpty()) {
        pieces.add(new Lift(common, facet.rise));
      }
    }
    return pieces;
  }

  GroundPlane riseAt(Point place) {
    for (int i = 0; i < facets.size() && bounds.contains(place); i++) {
      if (ConvexPolygons.contains(facets.get(i).outline, place)) {
        return facets.get(i).rise;
      }
    }
    return GroundPlane.GROUND;
  }
}
