package dev.puttsmith.mesh.garden;

import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.FeatureRegion;
import dev.puttsmith.game.sites.Walkway;
import dev.puttsmith.mesh.Colour;
import dev.puttsmith.mesh.MeshOutline;
import dev.puttsmith.mesh.SurfaceNames;
import dev.puttsmith.mesh.Vector3;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Paths, terraces and steps. */
record PathMesh(LandscapeBuilder landscape) {

  private static final List<Colour> BRICKS =
      List.of(Colour.of(0x9a5a45), Colour.of(0x86503f), Colour.of(0xa56c52));
  private static final List<Colour> FLAGS =
      List.of(Colour.of(0xb5aa90), Colour.of(0xa09b8b), Colour.of(0xbbac8a));

  void path(Feature path) {
    OrganicShapes shapes = landscape.shapes("paths", path);
    FeatureRegion region = FeatureRegion.of(path);
    Optional<Walkway> built = Walkway.of(path);
    double half = path.get(Feature.WIDTH) / 2;
    boolean bark = path.look().equals("bark");
    Colour loose = bark ? GardenColours.OAK.times(0.75) : GardenColours.GRAVEL;
    boolean paved = !bark && !path.look().equals("gravel");
    built.ifPresent(walkway -> base(shapes, walkway, paved ? loose.times(0.5) : loose, paved));
    if (paved) {
      boolean brick = path.look().equals("brick");
      pave(
          LineSample.along(region.line(), brick ? 0.1 : 0.3),
          half,
          brick ? 0.2 : 0.36,
          corners -> paver(shapes, corners, brick ? BRICKS : FLAGS, built));
    } else if (built.isEmpty()) {
      spread(
          shapes,
          region,
          loose,
          bark ? GardenColours.OAK : GardenColours.SANDSTONE,
          bark ? 0.014 : 0.017);
    }
  }

  /**
   * The bed of a path that is built to levels, the stonework that carries it, and the setts that
   * hold loose stuff in.
   */
  private void base(OrganicShapes shapes, Walkway walkway, Colour colour, boolean paved) {
    MasonryMesh masonry = new MasonryMesh(shapes, MasonryMesh.Bond.STONE);
    double half = walkway.region().reach();
    List<LineSample> marks = LineSample.along(walkway.region().line(), 0.2);
    for (int i = 1; i < marks.size(); i++) {
      Vector3[] top =
          Stream.of(
                  marks.get(i - 1).aside(-half),
                  marks.get(i - 1).aside(half),
                  marks.get(i).aside(half),
                  marks.get(i).aside(-half))
              .map(at -> Vector3.of(at, walkway.levelAt(at) - 0.012))
              .toArray(Vector3[]::new);
      shapes
          .meshBuilder()
          .naming(SurfaceNames.GRAVEL, () -> shapes.meshBuilder().face(colour, top));
      for (int side = 0; side < 4; side++) {
        Vector3 left = top[side];
        Vector3 right = top[(side + 1) % 4];
        if (side % 2 == 1 || i == (side == 0 ? 1 : marks.size() - 1)) {
          masonry.face(
              left,
              right,
              Math.min(landscape.at(left.onMap()).y(), landscape.at(right.onMap()).y()) - 0.04);
        }
        Vector3 inwards = Vector3.UP.cross(right.minus(left)).unit().times(0.07);
        if (side % 2 == 1 && !paved && landscape.isOpen(left.towards(right, 0.5).onMap(), 0.05)) {
          masonry.slab(0.035, left, right, right.plus(inwards), left.plus(inwards));
        }
      }
    }
  }

  void terrace(Feature terrace) {
    OrganicShapes shapes = landscape.shapes("terraces", terrace);
    FeatureRegion region = FeatureRegion.of(terrace);
    if (terrace.look().equals("gravel")) {
      spread(shapes, region, GardenColours.GRAVEL, GardenColours.SANDSTONE, 0.006);
    } else if (terrace.look().equals("paving")) {
      landscape.cover(shapes, region, SurfaceNames.GRAVEL, GardenColours.GRAVEL.times(0.75), 0.006);
      for (Point middle : region.filled(0.3)) {
        List<Point> corners = new ArrayList<>(middle.oblong(0, -0.124, 0.124, -0.144, 0.144));
        Collections.reverse(corners);
        if (corners.stream().allMatch(corner -> region.distanceTo(corner) < 0.08)) {
          paver(shapes, corners, FLAGS, Optional.empty());
        }
      }
    }
  }

  void steps(Feature steps) {
    OrganicShapes shapes = landscape.shapes("steps", steps);
    MasonryMesh masonry =
        new MasonryMesh(shapes, MasonryMesh.Bond.valueOf(steps.look().toUpperCase(Locale.ROOT)));
    ToDoubleFunction<Point> surface = Walkway.surfaceOf(steps, landscape.terrain());
    Vector3 one = Vector3.of(steps.points().get(0), surface.applyAsDouble(steps.points().get(0)));
    Vector3 other = Vector3.of(steps.points().get(1), surface.applyAsDouble(steps.points().get(1)));
    Vector3 low = one.y() < other.y() ? one : other;
    Vector3 high = low == one ? other : one;
    double run = low.onMap().distanceTo(high.onMap());
    int count = Walkway.risersOf(steps, landscape.terrain());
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
  private static void pave(
      List<LineSample> marks, double half, double length, Consumer<List<Point>> laying) {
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
        laying.accept(
            List.of(from.aside(left), from.aside(right), to.aside(right), to.aside(left)));
      }
    }
  }

  private void paver(
      OrganicShapes shapes, List<Point> corners, List<Colour> colours, Optional<Walkway> built) {
    if (corners.stream().allMatch(corner -> landscape.isOpen(corner, -0.04))) {
      MeshOutline top =
          new MeshOutline(
              corners.stream()
                  .map(
                      corner ->
                          built
                              .map(walkway -> Vector3.of(corner, walkway.levelAt(corner) - 0.002))
                              .orElseGet(() -> landscape.at(corner).raised(0.03)))
                  .toList());
      Colour colour = shapes.varied(shapes.random().oneOf(colours));
      shapes
          .meshBuilder()
          .naming(
              SurfaceNames.STONE,
              () ->
                  shapes
                      .meshBuilder()
                      .face(colour, top)
                      .loft(colour.times(0.7), top.raised(-0.04), top));
    }
  }

  /** Gravel or bark, inside an edging. */
  private void spread(
      OrganicShapes shapes, FeatureRegion region, Colour colour, Colour edging, double lift) {
    edge(shapes, landscape.cover(shapes, region, SurfaceNames.GRAVEL, colour, lift), edging);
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
