package dev.puttsmith.mesh.garden;

import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.FeatureRegion;
import dev.puttsmith.mesh.Colour;
import dev.puttsmith.mesh.Material;
import dev.puttsmith.mesh.MeshBuilder;
import dev.puttsmith.mesh.MeshOutline;
import dev.puttsmith.mesh.PartMotion;
import dev.puttsmith.mesh.Pose;
import dev.puttsmith.mesh.Rotation;
import dev.puttsmith.mesh.SurfaceNames;
import dev.puttsmith.mesh.Vector3;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Ponds, streams and waterfalls, with their plants and fish. */
record WaterFeatureMesh(LandscapeBuilder landscape) {
  private static final int TIERS = 3;

  void pond(Feature pond) {
    OrganicShapes shapes = landscape.shapes("ponds", pond);
    FeatureRegion region = FeatureRegion.of(pond);
    double level = pond.get(Feature.LEVEL);
    GroundOverlayMesh water = fill("ponds", region, place -> level);
    for (Point place : water.edgePoints(0.13)) {
      double radius = shapes.random().between(0.07, 0.11);
      if (landscape.isOpen(place, radius) && !joinsWater(place)) {
        shapes.boulder(
            Vector3.of(place, level + 0.01),
            radius,
            0.07,
            GardenColours.ROCK,
            GardenColours.ROCK.times(1.1));
      }
    }
    for (Point place : landscape.scatterOver(region, 0.2, shapes.random())) {
      if (landscape.isOpen(place, 0.03) && region.distanceTo(place) < -0.09) {
        stock(
            shapes,
            pond.look(),
            Vector3.of(place, level + 0.006),
            region.distanceTo(place) > -0.24);
      }
    }
  }

  void stream(Feature stream) {
    flow("streams", landscape.shapes("streams", stream), FeatureRegion.of(stream), 0.065);
  }

  /** Water of some depth along the bottom of a channel. */
  void flow(String group, OrganicShapes shapes, FeatureRegion region, double depth) {
    GroundOverlayMesh water =
        fill(
            group,
            region,
            place -> landscape.terrain().ground().at(region.nearestTo(place)) + depth);
    for (Point place : water.edgePoints(0.11)) {
      double radius = shapes.random().between(0.035, 0.08);
      if (landscape.fits(place, radius, radius) && !joinsWater(place)) {
        Colour top =
            shapes
                .random()
                .oneOf(List.of(GardenColours.ROCK, GardenColours.SANDSTONE, GardenColours.MOSS));
        shapes.boulder(landscape.at(place), radius, 0.8 * radius, GardenColours.ROCK, top);
      }
    }
    for (LineSample mark : LineSample.along(region.line(), 0.13)) {
      Vector3 ripple =
          Vector3.of(
              mark.aside(shapes.random().between(-0.5, 0.5) * region.reach()),
              landscape.at(mark.at()).y() + depth + 0.012);
      if (landscape.isOpen(mark.at(), 0.05) && !joinsWater(mark.at())) {
        shapes.leaf(
            ripple, Vector3.UP, 0.02, GardenColours.FOAM.towards(GardenColours.WATER, 0.35));
      }
    }
  }

  void waterfall(Feature fall) {
    OrganicShapes shapes = landscape.shapes("waterfalls", fall);
    Vector3 top = landscape.at(fall.points().get(0)).raised(0.3 * fall.get(Feature.HEIGHT) + 0.05);
    Vector3 foot = landscape.at(fall.points().get(1)).raised(0.04);
    double heading = top.onMap().angleTo(foot.onMap());
    double half = fall.get(Feature.WIDTH) / 2;
    double[] levels = new double[TIERS + 1];
    levels[TIERS] = foot.y();
    for (int tier = TIERS - 1; tier >= 0; tier--) {
      Vector3 start = top.towards(foot, tier / (double) TIERS);
      levels[tier] =
          Math.max(
              Math.max(start.y(), landscape.at(start.onMap()).y() + 0.03), levels[tier + 1] + 0.03);
    }
    for (int tier = 0; tier < TIERS; tier++) {
      LineSample from = new LineSample(top.towards(foot, tier / (double) TIERS).onMap(), heading);
      LineSample to = new LineSample(top.towards(foot, (tier + 1.0) / TIERS).onMap(), heading);
      double level = levels[tier];
      double below = levels[tier + 1];
      landscape
          .builderFor("waterfalls", Material.WATER)
          .naming(SurfaceNames.WATER, () -> ledge(shapes, from, to, half, level, below));
    }
    flank(shapes, top.onMap().towards(heading, -0.1, 0), top.y() + 0.14, half + 0.06);
    FeatureRegion basin =
        new FeatureRegion(List.of(foot.onMap().towards(heading, 0.7 * half, 0)), false, 1.5 * half);
    if (!joinsWater(foot.onMap())) {
      for (Point place : fill("waterfalls", basin, any -> foot.y()).edgePoints(0.12)) {
        flank(shapes, place, foot.y() + 0.05, 0.08);
      }
    }
  }

  /** A pool, and the sheet of water that falls from its lip. */
  private void ledge(
      OrganicShapes shapes,
      LineSample from,
      LineSample to,
      double half,
      double level,
      double below) {
    MeshBuilder water = landscape.builderFor("waterfalls", Material.WATER);
    Colour bright = GardenColours.WATER.towards(GardenColours.FOAM, 0.3);
    water.gradientQuad(
        GardenColours.WATER,
        Vector3.of(from.aside(-half), level),
        Vector3.of(from.aside(half), level),
        bright,
        Vector3.of(to.aside(half), level),
        Vector3.of(to.aside(-half), level));
    LineSample splash = new LineSample(to.at().towards(to.heading(), 0.04, 0), to.heading());
    for (int strand = -3; strand < 3; strand++) {
      double left = half * strand / 3;
      double right = half * (strand + 1) / 3;
      water.gradientQuad(
          bright.towards(GardenColours.FOAM, shapes.random().between(0, 0.6)),
          Vector3.of(to.aside(left), level),
          Vector3.of(to.aside(right), level),
          GardenColours.FOAM,
          Vector3.of(splash.aside(right), below),
          Vector3.of(splash.aside(left), below));
      shapes.ball(
          Vector3.of(splash.aside((left + right) / 2), below),
          0.22 * half,
          0.025,
          GardenColours.FOAM);
      if (shapes.fine()) {
        Vector3 lip = Vector3.of(to.aside((left + right) / 2), level + 0.01);
        landscape
            .parts()
            .addCopy(
                "waterfalls",
                "spray",
                new PartMotion.Drift(
                    Pose.at(lip),
                    Vector3.of(splash.aside((left + right) / 2), below).minus(lip),
                    1,
                    shapes.random().between(0, 1)),
                () ->
                    new MeshBuilder(Material.GLOSSY)
                        .lathe(GardenColours.FOAM, 5, 0, -0.02, 0.012, 0, 0, 0.03)
                        .build());
      }
    }
    for (LineSample mark : LineSample.along(List.of(from.at(), to.at()), 0.2)) {
      for (int side : new int[] {-1, 1}) {
        flank(
            shapes,
            mark.aside(side * (half + 0.08)),
            level + shapes.random().between(0, 0.08),
            0.14);
      }
    }
  }

  /** A mossy rock that reaches up to a level. */
  private void flank(OrganicShapes shapes, Point place, double level, double radius) {
    Vector3 foot = landscape.at(place);
    if (landscape.isOpen(place, radius)) {
      // One upon another, since a single tall one would be a spike.
      int count = (int) Math.min(6, 1 + Math.max(0, level - foot.y()) / (1.4 * radius));
      for (int i = 0; i < count; i++) {
        double rise = Math.max(0.5 * radius, level - foot.y()) / count;
        shapes.boulder(
            foot.raised(i * rise).plus(shapes.anyWay().times(i == 0 ? 0 : 0.25 * radius)),
            radius * (1 + 0.08 * (count - 1 - i)),
            rise * (i + 1 < count ? 1.3 : 1),
            GardenColours.ROCK.times(0.85),
            GardenColours.ROCK.towards(GardenColours.MOSS, shapes.random().between(0, 1)));
      }
    }
  }

  private void stock(OrganicShapes shapes, String look, Vector3 place, boolean byTheBank) {
    double luck = shapes.random().between(0, 1);
    if (look.equals("reeds") && byTheBank && luck < 0.6) {
      shapes.tuft(place.raised(-0.02), 0.5, 0.1, 7, GardenColours.LEAF);
      Vector3 head = place.plus(shapes.anyWay().times(0.04)).raised(0.45);
      shapes.limb(place, head, 0.005, 0.004, 3, GardenColours.PALE_LEAF);
      shapes.bloom(head, 0.016, 0.06, GardenColours.EARTH);
    } else if (look.equals("koi") && luck < 0.25) {
      koi(shapes, place);
    } else if (!look.equals("clear") && luck > (look.equals("lilies") ? 0.45 : 0.72)) {
      lily(shapes, place);
    }
  }

  private static void lily(OrganicShapes shapes, Vector3 place) {
    Pose pose = new Pose(place, Rotation.heading(shapes.random().between(0, 360)), 1);
    List<Vector3> pad =
        new ArrayList<>(MeshOutline.circle(10, shapes.random().between(0.045, 0.075), 0).corners());
    pad.set(0, Vector3.ZERO);
    shapes
        .meshBuilder()
        .at(pose)
        .face(shapes.varied(GardenColours.LEAF.times(1.15)), new MeshOutline(pad))
        .at(Pose.ORIGIN);
    if (shapes.random().between(0, 1) < 0.4) {
      Colour petals = shapes.random().oneOf(List.of(GardenColours.PINK, GardenColours.WHITE));
      for (int i = 0; i < 7; i++) {
        shapes.frond(place, MeshOutline.spoke(51 * i).times(0.045), 0.03, 0.012, petals.times(1.1));
      }
      shapes.bloom(place.raised(0.025), 0.012, 0.008, GardenColours.YELLOW);
    }
  }

  /** Just under the surface, which is opaque, so it is drawn on it. */
  private static void koi(OrganicShapes shapes, Vector3 place) {
    Colour body =
        shapes
            .random()
            .oneOf(
                List.of(
                    GardenColours.ORANGE,
                    GardenColours.ORANGE,
                    GardenColours.WHITE,
                    GardenColours.YELLOW));
    Vector3 waist = new Vector3(0.008, 0, 0.055);
    shapes
        .meshBuilder()
        .at(
            new Pose(
                place.raised(-0.002),
                Rotation.heading(shapes.random().between(0, 360)),
                shapes.random().between(0.9, 1.3)))
        .face(
            GardenColours.CRIMSON.towards(body, 0.4),
            new Vector3(-0.02, 0, -0.04),
            new Vector3(0.02, 0, -0.04),
            new Vector3(0.008, 0, -0.07),
            new Vector3(-0.008, 0, -0.07))
        .face(
            body,
            waist,
            new Vector3(0.022, 0, -0.005),
            new Vector3(0.02, 0, -0.04),
            new Vector3(-0.02, 0, -0.04),
            new Vector3(-0.016, 0, 0))
        .face(body, waist, new Vector3(0, 0, 0.095), new Vector3(0.04, 0, 0.083))
        .at(Pose.ORIGIN);
  }

  /** Where two waters meet, no stones stand between them. */
  private boolean joinsWater(Point place) {
    return landscape.occupancy().count(FeatureOccupancy.WET, place) > 1;
  }

  private GroundOverlayMesh fill(
      String group, FeatureRegion region, ToDoubleFunction<Point> level) {
    MeshBuilder water = landscape.builderFor(group, Material.WATER);
    List<GroundOverlayMesh> made = new ArrayList<>();
    water.naming(
        SurfaceNames.WATER,
        () ->
            made.add(
                landscape.overlay(
                    water,
                    region.bounds(),
                    (place, normal) -> {
                      double beyond = region.distanceTo(place);
                      return new GroundOverlayMesh.Corner(
                          Vector3.of(place, level.applyAsDouble(place)),
                          Vector3.UP,
                          GardenColours.WATER.times(1 - 0.22 * FeatureRegion.eased(-beyond / 0.4)),
                          landscape.terrain().isCovered(place)
                              ? Math.max(0.01, beyond)
                              : beyond - 0.02);
                    })));
    return made.get(0);
  }
}
