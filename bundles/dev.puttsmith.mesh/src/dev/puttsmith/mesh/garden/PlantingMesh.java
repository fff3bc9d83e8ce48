package dev.puttsmith.mesh.garden;

import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.FeatureRegion;
import dev.puttsmith.mesh.Colour;
import dev.puttsmith.mesh.MeshRandom;
import dev.puttsmith.mesh.Vector3;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import java.util.List;

/** Fills beds, hollows and banks with plants, and sets rocks among them. */
record PlantingMesh(LandscapeBuilder landscape) {
  /** The width of a drift of one colour. */
  private static final double DRIFT = 0.42;

  void bed(Feature bed) {
    OrganicShapes shapes = landscape.shapes("beds", bed);
    FeatureRegion region = FeatureRegion.of(bed);
    String style = bed.look();
    if (!style.equals("wildflowers")) {
      Colour soil =
          style.equals("alpines")
              ? GardenColours.ROCK
              : style.equals("moss") ? GardenColours.MOSS.times(0.7) : GardenColours.EARTH;
      landscape.cover(shapes, region, soil, 0.008 + shapes.random().between(0, 0.003));
    }
    double size = bed.get(Feature.SIZE);
    double spacing = size * BedPlantMesh.spacingOf(style);
    for (Point place : landscape.scatterOver(region, spacing, shapes.random())) {
      // Plants are smaller at the front of a bed, and where they would lean over a hole.
      double grown = 0.95 + 0.3 * FeatureRegion.eased(-region.distanceTo(place) / 0.4);
      for (double share : new double[] {grown, 0.65}) {
        if (landscape.fits(place, 0.05 + 0.4 * share * spacing, 0.4 * share * size)
            && landscape.isSoil(place)) {
          new BedPlantMesh(shapes, size * share)
              .plant(style, landscape.at(place), driftAt(place, size));
          break;
        }
      }
    }
  }

  void gully(Feature gully) {
    if (gully.look().equals("ferns")) {
      overgrow(landscape.shapes("gullies", gully), FeatureRegion.of(gully), 0.24);
    }
  }

  void ravine(Feature ravine) {
    OrganicShapes shapes = landscape.shapes("ravines", ravine);
    FeatureRegion region = FeatureRegion.of(ravine);
    for (Point place : landscape.scatterOver(region, 0.17, shapes.random())) {
      double inside = -region.distanceTo(place) / region.reach();
      double height = shapes.random().between(0.14, 0.26);
      if (inside > 0.08 && inside < 0.5 && landscape.fits(place, 0.13, height)) {
        Colour top =
            GardenColours.ROCK.towards(GardenColours.MOSS, shapes.random().between(0, 0.6));
        shapes.boulder(landscape.at(place), 0.14, height, GardenColours.ROCK.times(0.85), top);
      }
    }
    overgrow(shapes, new FeatureRegion(region.line(), false, region.reach() + 0.12), 0.36);
    if (ravine.look().equals("stream")) {
      new WaterFeatureMesh(landscape)
          .flow(
              "ravines",
              shapes,
              new FeatureRegion(region.line(), false, 0.45 * region.reach()),
              0.04);
    }
  }

  void rocks(Feature rocks) {
    OrganicShapes shapes = landscape.shapes("rocks", rocks);
    double size = rocks.get(Feature.SIZE);
    Colour colour = rocks.look().equals("sandstone") ? GardenColours.SANDSTONE : GardenColours.ROCK;
    Colour top = rocks.look().equals("mossy") ? GardenColours.MOSS : colour.times(1.12);
    for (Point place : rocks.points()) {
      shapes.boulder(landscape.at(place), 0.22 * size, 0.26 * size, colour, top);
      double turn = shapes.random().between(0, 360);
      for (int i = 0; i < 3; i++) {
        double radius = size * (0.14 - 0.035 * i);
        Point beside = place.towards(turn + 105 * i, 0.18 * size + 0.6 * radius, 0);
        if (landscape.isOpen(beside, radius)) {
          shapes.boulder(landscape.at(beside), radius, radius, colour, top);
        }
      }
    }
  }

  /** Creepers on banks that are too steep to mow, a meadow on knolls, and daisies in the lawn. */
  void groundCover() {
    OrganicShapes shapes = new OrganicShapes(landscape.matte("ground-cover"), new MeshRandom(11));
    Bounds all = landscape.terrain().bounds().grown(-0.15);
    FeatureRegion whole =
        new FeatureRegion(
            new Point(0, 0).oblong(0, -all.bottom(), -all.top(), all.left(), all.right()), true, 0);
    for (Point place : landscape.scatterOver(whole, 0.2, shapes.random())) {
      double luck = shapes.random().between(0, 1);
      boolean steep = landscape.normalAt(place).y() < 0.7;
      boolean meadow = landscape.at(place).y() > landscape.terrain().ground().at(place) + 0.05;
      if ((steep || meadow || luck < 0.16)
          && landscape.isOpen(place, 0.12)
          && landscape.isLawn(place)) {
        Vector3 foot = landscape.at(place);
        if (steep) {
          creeper(shapes, foot, driftAt(place, 1.6) % 6);
        } else if (meadow) {
          new BedPlantMesh(shapes, 0.9).plant("wildflowers", foot, 0);
        } else if (luck < 0.08) {
          shapes.tuft(foot, 0.06, 0.05, 4, landscape.grass().times(0.95));
        } else {
          shapes.strew(foot.raised(0.025), 0.07, 0.005, List.of(GardenColours.WHITE), 3, 0.012);
        }
      }
    }
  }

  private static void creeper(OrganicShapes shapes, Vector3 foot, int drift) {
    if (drift == 5) {
      new BedPlantMesh(shapes, 0.8).fern(foot);
      return;
    }
    Colour leaves =
        GardenColours.LEAF.towards(
            drift % 2 == 0 ? GardenColours.PALE_LEAF : GardenColours.DARK_LEAF,
            shapes.random().between(0, 0.6));
    double radius = shapes.random().between(0.12, 0.17);
    shapes.bush(foot, radius, 0.7 * radius, leaves, 12, 0.038);
    if (drift < 3) {
      Colour petals =
          List.of(GardenColours.VIOLET, GardenColours.WHITE, GardenColours.PINK)
              .get(drift)
              .times(1.1);
      shapes.strew(foot.raised(0.02), radius, 0.7 * radius, List.of(petals), 12, 0.026);
    }
  }

  private void overgrow(OrganicShapes shapes, FeatureRegion region, double spacing) {
    for (Point place : landscape.scatterOver(region, spacing, shapes.random())) {
      BedPlantMesh plants = new BedPlantMesh(shapes, shapes.random().between(0.7, 1.1));
      double luck = shapes.random().between(0, 1);
      if (!landscape.isSoil(place)) {
        continue;
      }
      if (luck < 0.65 && landscape.fits(place, 0.17, 0.24)) {
        plants.fern(landscape.at(place));
      } else if (landscape.fits(place, 0.1, 0.08)) {
        plants.cushion(landscape.at(place), 0.12, GardenColours.MOSS);
      }
    }
  }

  private static int driftAt(Point place, double size) {
    double width = DRIFT * size;
    int column = (int) Math.floor((place.x() + 0.4 * place.y()) / width);
    int row = (int) Math.floor((place.y() - 0.3 * place.x()) / width);
    return (int) new MeshRandom(column * 7919 + row * 104_729).between(0, 420);
  }
}
