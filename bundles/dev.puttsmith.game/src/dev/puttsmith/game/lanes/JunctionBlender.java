package dev.puttsmith.game.lanes;

import dev.puttsmith.game.shapes.ConvexPolygons;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Segment;
import java.util.ArrayList;
import java.util.List;

/**
 * Blends a lane's height into the ground of earlier ones where it joins them, so that heights which
 * are nearly the same leave no step.
 */
final class JunctionBlender {
  /** The length over which a lane returns to its own heights. */
  private static final double EASE = 0.75;

  /** How much a station that touches earlier ground is raised and tilted. */
  private record Fit(double along, double height, double tilt) {}

  private final List<Fit> fits = new ArrayList<>();

  private JunctionBlender() {}

  static LaidLane fitted(LaidLane lane, SlabIndex earlier) {
    JunctionBlender junctionBlender = new JunctionBlender();
    List<LaneStation> line = lane.line();
    for (int i = 0; i < line.size(); i++) {
      junctionBlender.fit(
          line.get(i), line.subList(Math.max(0, i - 1), Math.min(line.size(), i + 2)), earlier);
    }
    return junctionBlender.fits.isEmpty()
        ? lane
        : new LaidLane(
            lane.lane(),
            lane.sections().stream().map(section -> section.with(junctionBlender::eased)).toList());
  }

  private void fit(LaneStation station, List<LaneStation> around, SlabIndex earlier) {
    List<LaneSlab> joined = new ArrayList<>();
    for (int i = 1; i < around.size(); i++) {
      LaneStation from = around.get(i - 1);
      LaneStation to = around.get(i);
      List<Point> quad = LaneStation.outlineOf(List.of(from, to));
      if (ConvexPolygons.isConvex(quad) && to.along() > from.along()) {
        joined.addAll(
            earlier.joining(
                quad, GroundPlane.through(from.across(-1), to.across(0), from.across(1))));
      }
    }
    if (!joined.isEmpty()) {
      double left = heightNear(station.left(), joined);
      double right = heightNear(station.right(), joined);
      double tilt = station.width() > 0 ? (right - left) / station.width() : station.tilt();
      fits.add(
          new Fit(station.along(), (left + right) / 2 - station.height(), tilt - station.tilt()));
    }
  }

  /** The height that the nearest slab's plane has at a place. */
  private static double heightNear(Point place, List<LaneSlab> slabs) {
    double least = Double.POSITIVE_INFINITY;
    double height = 0;
    for (LaneSlab slab : slabs) {
      for (Segment side : Segment.around(slab.outline())) {
        double distance = slab.contains(place) ? 0 : side.distanceTo(place);
        if (distance < least - ConvexPolygons.TOUCH) {
          least = distance;
          height = slab.plane().heightAt(place);
        }
      }
    }
    return height;
  }

  private LaneStation eased(LaneStation station) {
    Fit nearest = fits.get(0);
    for (Fit fit : fits) {
      if (Math.abs(fit.along - station.along()) < Math.abs(nearest.along - station.along())) {
        nearest = fit;
      }
    }
    double share = Math.max(0, 1 - Math.abs(nearest.along - station.along()) / EASE);
    return station.levelled(
        station.height() + share * nearest.height, station.tilt() + share * nearest.tilt);
  }
}
