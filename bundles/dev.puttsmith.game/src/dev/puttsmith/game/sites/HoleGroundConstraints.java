package dev.puttsmith.game.sites;

import dev.puttsmith.game.lanes.LaneFinish;
import dev.puttsmith.game.shapes.GroundShapes;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Limits the terrain's height under and beside holes, so that it supports them and never shows
 * through them.
 */
final class HoleGroundConstraints {
  /** How far from a hole the ground knows of it. */
  static final double REACH = 0.9;

  /** How steeply the ground may climb from a hole, and how steeply it may fall away. */
  private static final double CUT = 2.5;

  private static final double FILL = 0.9;
  private static final double FAR = 1e4;

  /** How far a built path stands above the ground beside it. */
  private static final double PATH_LIP = 0.03;

  private final HeightField ceiling;
  private final HeightField floor;
  private final HeightField room;
  private final HeightField cover;
  private final HeightField roomInTheOpen;

  /** Every triangle of the lattice that touches a hole has its knots within this. */
  private final double margin;

  HoleGroundConstraints(
      List<HoleFootprint> plats, List<Walkway> walkways, Bounds bounds, double grain) {
    margin = 1.42 * grain;
    ceiling = new HeightField(bounds, grain, FAR);
    floor = new HeightField(bounds, grain, -FAR);
    room = new HeightField(bounds, grain, REACH);
    roomInTheOpen = room.copy();
    cover = new HeightField(bounds, grain, 0);
    for (HoleFootprint holeFootprint : plats) {
      ToDoubleFunction<Point> depth = depthBelow(holeFootprint, grain);
      for (HoleFootprint.Patch patch : holeFootprint.patches()) {
        add(patch, depth, true);
      }
    }
    walkways.forEach(
        walkway -> walkway.patches().forEach(patch -> add(patch, any -> PATH_LIP, false)));
  }

  /** Heaps ground up to the holes that lie on it. */
  double raisedToHoles(Point place, double height) {
    return Math.max(height, floor.at(place));
  }

  /** Cuts away ground that would show through a hole. */
  double loweredBelowHoles(Point place, double height) {
    return Math.min(height, ceiling.at(place));
  }

  /** The distance to the nearest hole, up to {@link #REACH}. */
  double roomAt(Point place) {
    return room.at(place);
  }

  /** The same, not counting tunnels. */
  double roomInTheOpenAt(Point place) {
    return roomInTheOpen.at(place);
  }

  double ceilingAt(Point place) {
    return ceiling.at(place);
  }

  boolean isCovered(Point knot) {
    return cover.at(knot) > 0.5;
  }

  /** How far below its patches a hole keeps the ground: by its lip, and by its hollows nearby. */
  private ToDoubleFunction<Point> depthBelow(HoleFootprint hole, double grain) {
    double lip = hole.lip();
    GroundShapes shapes = new GroundShapes(hole.hole());
    if (!shapes.hasRelief() || hole.bounds().isEmpty()) {
      return any -> lip;
    }
    PlacedHole placed = hole.placed();
    Bounds bounds = hole.bounds().orElseThrow().grown(margin);
    HeightField depth = new HeightField(bounds, grain, lip);
    depth.change(
        bounds,
        (knot, least) ->
            least
                - IntStream.rangeClosed(0, 8)
                    .mapToObj(
                        way -> placed.toHole(knot.towards(45 * way, way == 0 ? 0 : 2 * margin, 0)))
                    .mapToDouble(
                        at -> placed.metres(shapes.lifted(new Point3(at.x(), at.y(), 0)).z()))
                    .reduce(0, Math::min));
    return depth::at;
  }

  private void add(HoleFootprint.Patch patch, ToDoubleFunction<Point> depth, boolean ofHole) {
    double grade = patch.plane().grade();
    ceiling.change(
        patch.bounds().grown(margin + REACH),
        (knot, highest) -> {
          Point nearest = patch.nearestTo(knot);
          double distance = nearest.distanceTo(knot);
          double level = patch.plane().heightAt(nearest) - depth.applyAsDouble(nearest);
          double beyond = Math.max(0, distance - margin);
          room.lower(knot, ofHole ? distance : REACH);
          if (patch.finish() != LaneFinish.TUNNEL) {
            roomInTheOpen.lower(knot, distance);
          }
          if (patch.grounded()) {
            cover.raise(knot, ofHole && distance < 1e-9 ? 1 : 0);
            floor.raise(knot, level - FILL * beyond * (1 + beyond));
          }
          return Math.min(highest, level - grade * Math.min(distance, margin) + CUT * beyond);
        });
  }
}
