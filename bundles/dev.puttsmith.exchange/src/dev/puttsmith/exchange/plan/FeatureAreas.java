package dev.puttsmith.exchange.plan;

import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.FeatureKind;
import dev.puttsmith.game.sites.FeatureRegion;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Segment;
import java.util.ArrayList;
import java.util.List;

/** The ground that features take, seen from above, with none of it ordered twice. */
final class FeatureAreas {
  private static final List<FeatureKind> GROUNDS = List.of(FeatureKind.BED, FeatureKind.TERRACE);
  private static final List<FeatureKind> CUT_OUT =
      List.of(FeatureKind.PATH, FeatureKind.STEPS, FeatureKind.POND, FeatureKind.STREAM);

  /** The places at which a feature is tried for overlaps. */
  private static final int SAMPLES = 20_000;

  /** A line's band ends square, and an area's band round. */
  private record Patch(FeatureRegion region, Bounds bounds, boolean square) {
    static Patch of(Feature feature) {
      FeatureRegion region = FeatureRegion.of(feature);
      return new Patch(region, region.bounds(), feature.kind().form() == Feature.Form.LINE);
    }

    double area() {
      double ends = square ? 0 : Math.PI * region.reach() * region.reach();
      return region.closed()
          ? HoleMeasurements.areaIn(region.line())
          : 2 * region.reach() * lengthOf(region) + ends;
    }

    boolean covers(Point place) {
      List<Point> line = region.line();
      return isSomething(common(bounds, Bounds.around(List.of(place)).grown(1e-9)))
          && region.distanceTo(place) < 0
          && !(square && isEnd(region.nearestTo(place), line.get(0), line.get(line.size() - 1)));
    }

    private static boolean isEnd(Point nearest, Point first, Point last) {
      return Math.min(nearest.distanceTo(first), nearest.distanceTo(last)) < 1e-9;
    }
  }

  private FeatureAreas() {}

  static double lengthOf(FeatureRegion region) {
    List<Segment> sides = Segment.around(region.line());
    return sides.subList(0, sides.size() - 1).stream().mapToDouble(Segment::length).sum();
  }

  /** Of features of one kind together. Paths and water are cut out of a bed or a terrace. */
  static double of(List<Feature> alike, List<Feature> all) {
    List<Patch> taken = new ArrayList<>();
    if (GROUNDS.contains(alike.get(0).kind())) {
      all.stream()
          .filter(other -> CUT_OUT.contains(other.kind()))
          .map(Patch::of)
          .forEach(taken::add);
    }
    double area = 0;
    for (Feature feature : alike) {
      Patch patch = Patch.of(feature);
      area += Math.max(0, patch.area() - overlap(patch, taken));
      taken.add(patch);
    }
    return area;
  }

  private static double overlap(Patch patch, List<Patch> taken) {
    List<Patch> near =
        taken.stream().filter(other -> isSomething(common(patch.bounds, other.bounds))).toList();
    if (near.isEmpty()) {
      return 0;
    }
    Bounds box =
        common(patch.bounds, near.stream().map(Patch::bounds).reduce(Bounds::with).orElseThrow());
    int covered = 0;
    for (int i = 0; i < SAMPLES; i++) {
      // No two samples share a row or a column, so that straight edges are measured finely.
      Point place =
          new Point(
              box.left() + box.width() * (i + 0.5) / SAMPLES,
              box.top() + box.height() * ((i + 0.5) * (Math.sqrt(5) - 1) / 2 % 1));
      covered +=
          near.stream().anyMatch(other -> other.covers(place)) && patch.covers(place) ? 1 : 0;
    }
    return box.width() * box.height() * covered / SAMPLES;
  }

  private static Bounds common(Bounds one, Bounds other) {
    return new Bounds(
        Math.max(one.left(), other.left()),
        Math.max(one.top(), other.top()),
        Math.min(one.right(), other.right()),
        Math.min(one.bottom(), other.bottom()));
  }

  private static boolean isSomething(Bounds box) {
    return box.width() > 0 && box.height() > 0;
  }
}
