package dev.puttsmith.game.sites;

import dev.puttsmith.game.lanes.GroundPlane;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * The slope that holes are set into, before any earthworks. It is the plane that best fits the spot
 * levels, bent to pass through each; or without any, that which best fits the holes, bent towards
 * each hole near it.
 */
final class BaseSlope {
  /** Keeps a single narrow hole from tilting the hillside across itself. In square metres. */
  private static final double STIFFNESS = 0.6;

  private static final int ANCHORS_A_HOLE = 40;

  private final List<Point3> anchors = new ArrayList<>();
  private final GroundPlane trend;
  private final double[] offsets;
  private final boolean surveyed;

  BaseSlope(List<HoleFootprint> plats, List<Point3> spotLevels) {
    surveyed = !spotLevels.isEmpty();
    anchors.addAll(spotLevels);
    for (HoleFootprint holeFootprint : surveyed ? List.<HoleFootprint>of() : plats) {
      List<HoleFootprint.Patch> patches =
          holeFootprint.patches().stream().filter(HoleFootprint.Patch::grounded).toList();
      for (int i = 0; i < patches.size(); i += 1 + patches.size() / ANCHORS_A_HOLE) {
        HoleFootprint.Patch patch = patches.get(i);
        for (Point corner : patch.outline()) {
          anchor(corner, patch.plane().heightAt(corner) - holeFootprint.lip());
        }
      }
    }
    trend = anchors.isEmpty() ? GroundPlane.GROUND : fitted();
    offsets = new double[anchors.size()];
    for (int i = 0; i < offsets.length; i++) {
      Point3 anchor = anchors.get(i);
      offsets[i] = anchor.z() - trend.heightAt(new Point(anchor.x(), anchor.y()));
    }
  }

  double heightAt(Point place) {
    double sum = 0;
    double weights = surveyed ? 0 : 0.01;
    for (int i = 0; i < offsets.length; i++) {
      double x = anchors.get(i).x() - place.x();
      double y = anchors.get(i).y() - place.y();
      double spread = x * x + y * y + (surveyed ? 1e-4 : 0.1);
      double weight = 1 / (spread * spread);
      sum += weight * offsets[i];
      weights += weight;
    }
    return trend.heightAt(place) + sum / weights;
  }

  /** Corners crowd in a bend, where they must not count for more. */
  private void anchor(Point place, double height) {
    for (Point3 other : anchors) {
      if (Math.abs(other.x() - place.x()) + Math.abs(other.y() - place.y()) < 0.3) {
        return;
      }
    }
    anchors.add(new Point3(place.x(), place.y(), height));
  }

  /** By least squares. */
  private GroundPlane fitted() {
    double x = mean(Point3::x);
    double y = mean(Point3::y);
    double z = mean(Point3::z);
    double stiffness = surveyed ? 1e-4 : STIFFNESS;
    double xx = mean(at -> (at.x() - x) * (at.x() - x)) + stiffness;
    double yy = mean(at -> (at.y() - y) * (at.y() - y)) + stiffness;
    double xy = mean(at -> (at.x() - x) * (at.y() - y));
    double xz = mean(at -> (at.x() - x) * (at.z() - z));
    double yz = mean(at -> (at.y() - y) * (at.z() - z));
    double slopeX = (xz * yy - yz * xy) / (xx * yy - xy * xy);
    double slopeY = (yz * xx - xz * xy) / (xx * yy - xy * xy);
    return new GroundPlane(z - slopeX * x - slopeY * y, slopeX, slopeY);
  }

  private double mean(ToDoubleFunction<Point3> measure) {
    double sum = 0;
    for (Point3 anchor : anchors) {
      sum += measure.applyAsDouble(anchor);
    }
    return sum / anchors.size();
  }
}
