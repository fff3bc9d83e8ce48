package dev.puttsmith.mesh.garden;

import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.FeatureRegion;
import dev.puttsmith.mesh.Colour;
import dev.puttsmith.mesh.MeshOutline;
import dev.puttsmith.mesh.Vector3;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** Paths, terraces and steps. */
record PathMesh(LandscapeBuilder landscape) {
  private static final double RISER = 0.11;
  private static final List<Colour> BRICKS =
      List.of(Colour.of(0xb0634a), Colour.of(0xa0573f), Colour.of(0xbd7656));
  private static final List<Colour> FLAGS =
      List.of(Colour.of(0xc9bfa6), Colour.of(0xb9b3a2), Colour.of(0xd1c3a0));

  void path(Feature path) {
    OrganicShapes shapes = landscape.shapes("paths", path);
    FeatureRegion region = FeatureRegion.of(path);
    double half = path.get(Feature.WIDTH) / 2;
    switch (path.look()) {
      case "brick" -> pave(shapes, LineSample.along(region.line(), 0.1), half, 0.2, BRICKS);
      case "flagstone" -> pave(shapes, LineSample.along(region.line(), 0.3), half, 0.36, FLAGS);
      case "bark" ->
          spread(shapes, region, GardenColours.OAK.times(0.75), GardenColours.OAK, 0.014);
      default -> spread(shapes, region, GardenColours.GRAVEL, GardenColours.SANDSTONE, 0.017);
    }
  }

  void terrace(Feature terrace) {
    OrganicShapes shapes = landscape.shapes("terraces", terrace);
    FeatureRegion region = FeatureRegion.of(terrace);
    if (terrace.look().equals("gravel")) {
      spread(shapes, region, GardenColours.GRAVEL, GardenColours.SANDSTONE, 0.006);
    } else if (terrace.look().equals("paving")) {
      landscape.cover(shapes, region, GardenColours.GRAVEL.times(0.75), 0.006);
      for (Point middle : region.filled(0.3)) {
        List<Point> corners = new ArrayList<>(middle.oblong(0, -0.124, 0.124, -0.144, 0.144));
        Collections.reverse(corners);
        if (corners.stream().allMatch(corner -> region.distanceTo(corner) < 0.08)) {
          paver(shapes, corners, FLAGS);
        }
      }
    }
  }

  void steps(Feature steps) {
    OrganicShapes shapes = landscape.shapes("steps", steps);
    MasonryMesh masonry =
        new MasonryMesh(shapes, MasonryMesh.Bond.valueOf(steps.look().toUpperCase(Locale.ROOT)));
    Vector3 one = landscape.at(steps.points().get(0));
    Vector3 other = landscape.at(steps.points().get(1));
    Vector3 low = one.y() < other.y() ? one : other;
    Vector3 high = low == one ? other : one;
    double run = low.onMap().distanceTo(high.onMap());
    int count =
        Math.max(
            2, (int) Math.min(run / 0.14, Math.max(run / 0.4, (high.y() - low.y()) / RISER) + 0.5));
    double heading = low.onMap().angleTo(high.onMap());
    double half = steps.get(Feature.WIDTH) / 2;
    for (int step = 0; step < count && run > 0; step++) {
      Point front = low.towards(high, step / (double) count).onMap();
      Vector3 back = low.towards(high, (step + 1.0) / count);
      Vector3[] top = {
        Vector3.of(front.towards(heading, 0, -half), back.y()),
            Vector3.of(front.towards(heading, 0, half), back.y()),
        Vector3.of(back.onMap().towards(heading, 0, half), back.y()),
            Vector3.of(back.onMap().towards(heading, 0, -half), back.y())
      };
      for (int side : new int[] {3, 0, 1}) {
        masonry.face(top[side], top[(side + 1) % 4], landscape.at(front).y() - 0.12);
      }
      masonry.slab(0.035, top);
    }
  }

  /** In rows across the path, with the joints of each against the middles of the next. */
  private void pave(
      OrganicShapes shapes,
      List<LineSample> marks,
      double half,
      double length,
      List<Colour> colours) {
    int across = Math.max(1, Math.min(20, (int) (2 * half / length + 0.5)));
    double joint = 0.004 + 0.012 * length;
    for (int row = 1; row < marks.size(); row++) {
      LineSample before = marks.get(row - 1);
      LineSample after = marks.get(row);
      LineSample from =
          new LineSample(before.at().towards(before.heading(), joint, 0), before.heading());
      LineSample to =
          new LineSample(after.at().towards(after.heading(), -joint, 0), after.heading());
      for (int i = 0; i < across + row % 2; i++) {
        double left = Math.max(-half, -half + 2 * half * (i - 0.5 * (row % 2)) / across) + joint;
        double right =
            Math.min(half, -half + 2 * half * (i + 1 - 0.5 * (row % 2)) / across) - joint;
        paver(
            shapes,
            List.of(from.aside(left), from.aside(right), to.aside(right), to.aside(left)),
            colours);
      }
    }
  }

  private void paver(OrganicShapes shapes, List<Point> corners, List<Colour> colours) {
    if (corners.stream().allMatch(corner -> landscape.isOpen(corner, -0.04))) {
      MeshOutline top =
          new MeshOutline(
              corners.stream().map(corner -> landscape.at(corner).raised(0.03)).toList());
      Colour colour = shapes.varied(shapes.random().oneOf(colours));
      shapes.meshBuilder().face(colour, top).loft(colour.times(0.7), top.raised(-0.04), top);
    }
  }

  /** Gravel or bark, inside an edging. */
  private void spread(
      OrganicShapes shapes, FeatureRegion region, Colour colour, Colour edging, double lift) {
    edge(shapes, landscape.cover(shapes, region, colour, lift), edging);
    for (Point place : landscape.scatterOver(region, 0.09, shapes.random())) {
      if (landscape.isOpen(place, 0.03) && region.distanceTo(place) < -0.02) {
        Colour tint = colour.times(shapes.random().between(0.78, 1.12));
        shapes.leaf(landscape.at(place).raised(0.022), Vector3.UP, 0.014, tint);
      }
    }
  }

  /** Setts along both sides, but not across another path. */
  private void edge(OrganicShapes shapes, GroundOverlayMesh overlay, Colour colour) {
    for (Point place : overlay.edgePoints(0.085)) {
      if (landscape.isOpen(place, 0.03)
          && landscape.occupancy().count(FeatureOccupancy.PAVED, place) < 2) {
        shapes.boulder(landscape.at(place), 0.05, 0.04, colour, colour);
      }
    }
  }
}
