package dev.puttsmith.game.lanes;

import dev.puttsmith.game.shapes.ConvexPolygons;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Segment;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.DoublePredicate;

/** Answers spatial queries about slabs that may overlap. */
final class SlabIndex {
  /** Ground whose heights differ by no more than this is at one level, and joins. */
  static final double ONE_LEVEL = 0.05;

  private final List<LaneSlab> slabs = new ArrayList<>();
  private final List<Bounds> bounds = new ArrayList<>();

  SlabIndex(List<LaneSlab> first) {
    addAll(first);
  }

  void addAll(List<LaneSlab> more) {
    for (LaneSlab slab : more) {
      slabs.add(slab);
      bounds.add(slab.bounds());
    }
  }

  List<LaneSlab> slabs() {
    return slabs;
  }

  /** Whether there is ground at a place, at any height. */
  boolean covers(Point place) {
    return near(List.of(place)).stream().anyMatch(slab -> slab.contains(place));
  }

  /** Those whose bounds touch the bounds of some points, in their order. */
  List<LaneSlab> near(List<Point> points) {
    Bounds box = Bounds.around(points).grown(2 * ConvexPolygons.TOUCH);
    List<LaneSlab> near = new ArrayList<>();
    for (int i = 0; i < slabs.size(); i++) {
      if (ConvexPolygons.near(box, bounds.get(i))) {
        near.add(slabs.get(i));
      }
    }
    return near;
  }

  /** The first that has ground at a place, at about this height. */
  Optional<LaneSlab> at(Point place, double height) {
    for (LaneSlab slab : near(List.of(place))) {
      if (slab.contains(place) && Math.abs(slab.plane().heightAt(place) - height) <= ONE_LEVEL) {
        return Optional.of(slab);
      }
    }
    return Optional.empty();
  }

  /** Those that overlap some ground at its level. */
  List<LaneSlab> joining(List<Point> outline, GroundPlane plane) {
    List<LaneSlab> joining = new ArrayList<>();
    for (LaneSlab slab : near(outline)) {
      List<Point> common = ConvexPolygons.overlap(outline, slab.outline());
      if (!common.isEmpty()) {
        Point middle = ConvexPolygons.middle(common);
        if (Math.abs(slab.plane().heightAt(middle) - plane.heightAt(middle)) <= ONE_LEVEL) {
          joining.add(slab);
        }
      }
    }
    return joining;
  }

  /** The convex pieces that are left of an outline when some slabs are cut from it. */
  static List<List<Point>> without(List<Point> outline, List<LaneSlab> slabs) {
    List<List<Point>> pieces = List.of(outline);
    for (LaneSlab slab : slabs) {
      List<List<Point>> smaller = new ArrayList<>();
      for (List<Point> piece : pieces) {
        smaller.addAll(ConvexPolygons.without(piece, slab.outline()));
      }
      pieces = smaller;
    }
    return pieces;
  }

  /** 0, the shares of its length at which a line enters or leaves a slab, and 1. */
  List<Double> cuts(Segment line) {
    List<Double> shares = new ArrayList<>(List.of(0.0, 1.0));
    for (LaneSlab slab : near(List.of(line.from(), line.to()))) {
      shares.addAll(ConvexPolygons.crossings(line, slab.outline()));
    }
    Collections.sort(shares);
    return shares;
  }

  /** A place just in front of a line, or just behind it, a share of the way along. */
  static Point beside(Segment line, double share, boolean inFront) {
    double step = inFront ? ConvexPolygons.TOUCH : -ConvexPolygons.TOUCH;
    Point normal = line.normal();
    return ConvexPolygons.between(line.from(), line.to(), share)
        .plus(step * normal.x(), step * normal.y());
  }

  /** The runs of a line that have ground on neither side. */
  List<double[]> uncovered(Segment line) {
    return runs(
        line, share -> !covers(beside(line, share, true)) && !covers(beside(line, share, false)));
  }

  /** The runs of a line, as pairs of shares, for which a test of the share in between holds. */
  List<double[]> runs(Segment line, DoublePredicate kept) {
    List<double[]> runs = new ArrayList<>();
    double from = 0;
    for (double to : cuts(line)) {
      if ((to - from) * line.length() < ConvexPolygons.TOUCH) {
        continue;
      }
      if (kept.test((from + to) / 2)) {
        if (!runs.isEmpty() && runs.get(runs.size() - 1)[1] == from) {
          runs.get(runs.size() - 1)[1] = to;
        } else {
          runs.add(new double[] {from, to});
        }
      }
      from = to;
    }
    return runs;
  }
}
