package dev.puttsmith.mesh.garden;

import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.Region;
import dev.puttsmith.mesh.Colour;
import dev.puttsmith.mesh.Dice;
import dev.puttsmith.mesh.Vector;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import java.util.List;

/** Fills beds, hollows and banks with plants, and sets rocks among them. */
record Planting(Yard yard) {
  /** The width of a drift of one colour. */
  private static final double DRIFT = 0.42;

  void bed(Feature bed) {
    Shapes shapes = yard.shapes("beds", bed);
    Region region = Region.of(bed);
    String style = bed.look();
    if (!style.equals("wildflowers")) {
      Colour soil =
          style.equals("alpines")
              ? Tints.ROCK
              : style.equals("moss") ? Tints.MOSS.times(0.7) : Tints.EARTH;
      yard.cover(shapes, region, soil, 0.008 + shapes.dice().between(0, 0.003));
    }
    double size = bed.get(Feature.SIZE);
    double spacing = size * Perennials.spacingOf(style);
    for (Point place : yard.sown(region, spacing, shapes.dice())) {
      // Plants are smaller at the front of a bed, and where they would lean over a hole.
      double grown = 0.95 + 0.3 * Region.eased(-region.distanceTo(place) / 0.4);
      for (double share : new double[] {grown, 0.65}) {
        if (yard.fits(place, 0.05 + 0.4 * share * spacing, 0.4 * share * size)
            && yard.isSoil(place)) {
          new Perennials(shapes, size * share).plant(style, yard.at(place), driftAt(place, size));
          break;
        }
      }
    }
  }

  void gully(Feature gully) {
    if (gully.look().equals("ferns")) {
      overgrow(yard.shapes("gullies", gully), Region.of(gully), 0.24);
    }
  }

  void ravine(Feature ravine) {
    Shapes shapes = yard.shapes("ravines", ravine);
    Region region = Region.of(ravine);
    for (Point place : yard.sown(region, 0.17, shapes.dice())) {
      double inside = -region.distanceTo(place) / region.reach();
      double height = shapes.dice().between(0.14, 0.26);
      if (inside > 0.08 && inside < 0.5 && yard.fits(place, 0.13, height)) {
        Colour top = Tints.ROCK.towards(Tints.MOSS, shapes.dice().between(0, 0.6));
        shapes.boulder(yard.at(place), 0.14, height, Tints.ROCK.times(0.85), top);
      }
    }
    overgrow(shapes, new Region(region.line(), false, region.reach() + 0.12), 0.36);
    if (ravine.look().equals("stream")) {
      new Waters(yard)
          .flow("ravines", shapes, new Region(region.line(), false, 0.45 * region.reach()), 0.04);
    }
  }

  void rocks(Feature rocks) {
    Shapes shapes = yard.shapes("rocks", rocks);
    double size = rocks.get(Feature.SIZE);
    Colour colour = rocks.look().equals("sandstone") ? Tints.SANDSTONE : Tints.ROCK;
    Colour top = rocks.look().equals("mossy") ? Tints.MOSS : colour.times(1.12);
    for (Point place : rocks.points()) {
      shapes.boulder(yard.at(place), 0.22 * size, 0.26 * size, colour, top);
      double turn = shapes.dice().between(0, 360);
      for (int i = 0; i < 3; i++) {
        double radius = size * (0.14 - 0.035 * i);
        Point beside = place.towards(turn + 105 * i, 0.18 * size + 0.6 * radius, 0);
        if (yard.isOpen(beside, radius)) {
          shapes.boulder(yard.at(beside), radius, radius, colour, top);
        }
      }
    }
  }

  /** Creepers on banks that are too steep to mow, a meadow on knolls, and daisies in the lawn. */
  void groundCover() {
    Shapes shapes = new Shapes(yard.matte("ground-cover"), new Dice(11));
    Bounds all = yard.hillside().bounds().grown(-0.15);
    Region whole =
        new Region(
            new Point(0, 0).oblong(0, -all.bottom(), -all.top(), all.left(), all.right()), true, 0);
    for (Point place : yard.sown(whole, 0.2, shapes.dice())) {
      double luck = shapes.dice().between(0, 1);
      boolean steep = yard.normalAt(place).y() < 0.7;
      boolean meadow = yard.at(place).y() > yard.hillside().ground().at(place) + 0.05;
      if ((steep || meadow || luck < 0.16) && yard.isOpen(place, 0.12) && yard.isLawn(place)) {
        Vector foot = yard.at(place);
        if (steep) {
          creeper(shapes, foot, driftAt(place, 1.6) % 6);
        } else if (meadow) {
          new Perennials(shapes, 0.9).plant("wildflowers", foot, 0);
        } else if (luck < 0.08) {
          shapes.tuft(foot, 0.06, 0.05, 4, yard.grass().times(0.95));
        } else {
          shapes.strew(foot.raised(0.025), 0.07, 0.005, List.of(Tints.WHITE), 3, 0.012);
        }
      }
    }
  }

  private static void creeper(Shapes shapes, Vector foot, int drift) {
    if (drift == 5) {
      new Perennials(shapes, 0.8).fern(foot);
      return;
    }
    Colour leaves =
        Tints.LEAF.towards(
            drift % 2 == 0 ? Tints.PALE_LEAF : Tints.DARK_LEAF, shapes.dice().between(0, 0.6));
    double radius = shapes.dice().between(0.12, 0.17);
    shapes.bush(foot, radius, 0.7 * radius, leaves, 12, 0.038);
    if (drift < 3) {
      Colour petals = List.of(Tints.VIOLET, Tints.WHITE, Tints.PINK).get(drift).times(1.1);
      shapes.strew(foot.raised(0.02), radius, 0.7 * radius, List.of(petals), 12, 0.026);
    }
  }

  private void overgrow(Shapes shapes, Region region, double spacing) {
    for (Point place : yard.sown(region, spacing, shapes.dice())) {
      Perennials plants = new Perennials(shapes, shapes.dice().between(0.7, 1.1));
      double luck = shapes.dice().between(0, 1);
      if (!yard.isSoil(place)) {
        continue;
      }
      if (luck < 0.65 && yard.fits(place, 0.17, 0.24)) {
        plants.fern(yard.at(place));
      } else if (yard.fits(place, 0.1, 0.08)) {
        plants.cushion(yard.at(place), 0.12, Tints.MOSS);
      }
    }
  }

  private static int driftAt(Point place, double size) {
    double width = DRIFT * size;
    int column = (int) Math.floor((place.x() + 0.4 * place.y()) / width);
    int row = (int) Math.floor((place.y() - 0.3 * place.x()) / width);
    return (int) new Dice(column * 7919 + row * 104_729).between(0, 420);
  }
}
