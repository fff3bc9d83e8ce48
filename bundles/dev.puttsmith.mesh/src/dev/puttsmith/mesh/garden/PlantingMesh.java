package dev.puttsmith.mesh.garden;

import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.FeatureRegion;
import dev.puttsmith.mesh.Colour;
import dev.puttsmith.mesh.MeshRandom;
import dev.puttsmith.mesh.SurfaceNames;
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
      landscape.cover(
          shapes,
          region,
          style.equals("alpines") ? SurfaceNames.GRAVEL : SurfaceNames.SOIL,
          soil,
          0.008 + shapes.random().between(0, 0.003));
    }
    double size = bed.get(Feature.SIZE);
    double spacing = size * BedPlantMesh.spacingOf(style);
    for (Point place : landscape.scatterOver(region, spacing, shapes.random())) {
      // Plants are smaller at the front of a bed, and where they would lean over a hole.
      double grown = 0.95 + 0.3 * FeatureRegion.eased(-region.distanceTo(place) / 0.4);
      for (double share : new double[] {grown, 0.65}) {
        if (landscape.fits(place, 0.05 + 0.4 * share * spacing, 0.4 * share * size)
            && landscape.isSoil(place)) {
          landscape.plant(shapes, style, size * share, place, driftAt(place, size));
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
    landscape.cover(shapes, region, SurfaceNames.STONE, GardenColours.ROCK.times(0.6), 0.01);
    for (Point place : landscape.scatterOver(region, 0.2, shapes.random())) {
      double inside = -region.distanceTo(place) / region.reach();
      double height = shapes.random().between(0.14, 0.3);
      if (inside < 0.5 && landscape.fits(place, 0.11, 0.8 * height) && landscape.isSoil(place)) {
        Colour top =
            GardenColours.SANDSTONE
                .times(0.85)
                .towards(GardenColours.MOSS, shapes.random().between(0, 0.5));
        shapes.boulder(landscape.at(place), 0.15, height, GardenColours.ROCK.times(0.85), top);
      }
    }
    overgrow(shapes, new FeatureRegion(region.line(), false, region.reach() + 0.12), 0.5);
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
    OrganicShapes shapes = landscape.shapes("ground-cover", 11);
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
          landscape.plant(shapes, BedPlantMesh.CREEPER, 1, place, driftAt(place, 1.6));
        } else if (meadow) {
          landscape.plant(shapes, "wildflowers", 0.9, place, (int) (100 * luck));
        } else if (luck < 0.08) {
          shapes.tuft(foot, 0.06, 0.05, 4, landscape.grass().times(0.95));
        } else {
          shapes.strew(foot.raised(0.025), 0.07, 0.005, List.of(GardenColours.WHITE), 3, 0.012);
        }
      }
    }
  }

  private void overgrow(OrganicShapes shapes, FeatureRegion region, double spacing) {
    for (Point place : landscape.scatterOver(region, spacing, shapes.random())) {
      double size = shapes.random().between(0.7, 1.1);
      double luck = shapes.random().between(0, 1);
      if (!landscape.isSoil(place)) {
        continue;
      }
      if (luck < 0.65 && landscape.fits(place, 0.17, 0.24)) {
        landscape.plant(shapes, "ferns", size, place, (int) (100 * luck));
      } else if (landscape.fits(place, 0.1, 0.08)) {
        landscape.plant(shapes, "moss", size, place, (int) (100 * luck));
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
