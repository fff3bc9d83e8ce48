package dev.puttsmith.mesh.garden;

import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.Region;
import dev.puttsmith.mesh.Clay;
import dev.puttsmith.mesh.Colour;
import dev.puttsmith.mesh.Material;
import dev.puttsmith.mesh.Outline;
import dev.puttsmith.mesh.Pose;
import dev.puttsmith.mesh.Rotation;
import dev.puttsmith.mesh.Vector;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Ponds, streams and waterfalls, with their plants and fish. */
record Waters(Yard yard) {
  private static final int TIERS = 3;

  void pond(Feature pond) {
    Shapes shapes = yard.shapes("ponds", pond);
    Region region = Region.of(pond);
    double level = pond.get(Feature.LEVEL);
    Drape water = fill("ponds", region, place -> level);
    for (Point place : water.rim(0.13)) {
      double radius = shapes.dice().between(0.07, 0.11);
      if (yard.isOpen(place, radius) && !joinsWater(place)) {
        shapes.boulder(
            Vector.of(place, level + 0.01), radius, 0.07, Tints.ROCK, Tints.ROCK.times(1.1));
      }
    }
    for (Point place : yard.sown(region, 0.2, shapes.dice())) {
      if (yard.isOpen(place, 0.03) && region.distanceTo(place) < -0.09) {
        stock(
            shapes, pond.look(), Vector.of(place, level + 0.006), region.distanceTo(place) > -0.24);
      }
    }
  }

  void stream(Feature stream) {
    flow("streams", yard.shapes("streams", stream), Region.of(stream), 0.065);
  }

  /** Water of some depth along the bottom of a channel. */
  void flow(String group, Shapes shapes, Region region, double depth) {
    Drape water =
        fill(group, region, place -> yard.hillside().ground().at(region.nearestTo(place)) + depth);
    for (Point place : water.rim(0.11)) {
      double radius = shapes.dice().between(0.035, 0.08);
      if (yard.fits(place, radius, radius) && !joinsWater(place)) {
        Colour top = shapes.dice().oneOf(List.of(Tints.ROCK, Tints.SANDSTONE, Tints.MOSS));
        shapes.boulder(yard.at(place), radius, 0.8 * radius, Tints.ROCK, top);
      }
    }
    for (Mark mark : Mark.along(region.line(), 0.13)) {
      Vector ripple =
          Vector.of(
              mark.aside(shapes.dice().between(-0.5, 0.5) * region.reach()),
              yard.at(mark.at()).y() + depth + 0.012);
      if (yard.isOpen(mark.at(), 0.05) && !joinsWater(mark.at())) {
        shapes.leaf(ripple, Vector.UP, 0.02, Tints.FOAM.towards(Tints.WATER, 0.35));
      }
    }
  }

  void waterfall(Feature fall) {
    Shapes shapes = yard.shapes("waterfalls", fall);
    Vector top = yard.at(fall.points().get(0)).raised(0.3 * fall.get(Feature.HEIGHT) + 0.05);
    Vector foot = yard.at(fall.points().get(1)).raised(0.04);
    double heading = top.onMap().angleTo(foot.onMap());
    double half = fall.get(Feature.WIDTH) / 2;
    double[] levels = new double[TIERS + 1];
    levels[TIERS] = foot.y();
    for (int tier = TIERS - 1; tier >= 0; tier--) {
      Vector start = top.towards(foot, tier / (double) TIERS);
      levels[tier] =
          Math.max(Math.max(start.y(), yard.at(start.onMap()).y() + 0.03), levels[tier + 1] + 0.03);
    }
    for (int tier = 0; tier < TIERS; tier++) {
      Mark from = new Mark(top.towards(foot, tier / (double) TIERS).onMap(), heading);
      Mark to = new Mark(top.towards(foot, (tier + 1.0) / TIERS).onMap(), heading);
      ledge(shapes, from, to, half, levels[tier], levels[tier + 1]);
    }
    flank(shapes, top.onMap().towards(heading, -0.1, 0), top.y() + 0.14, half + 0.06);
    Region basin =
        new Region(List.of(foot.onMap().towards(heading, 0.7 * half, 0)), false, 1.5 * half);
    if (!joinsWater(foot.onMap())) {
      for (Point place : fill("waterfalls", basin, any -> foot.y()).rim(0.12)) {
        flank(shapes, place, foot.y() + 0.05, 0.08);
      }
    }
  }

  /** A pool, and the sheet of water that falls from its lip. */
  private void ledge(Shapes shapes, Mark from, Mark to, double half, double level, double below) {
    Clay water = yard.clay("waterfalls", Material.WATER);
    Colour bright = Tints.WATER.towards(Tints.FOAM, 0.3);
    water.fade(
        Tints.WATER,
        Vector.of(from.aside(-half), level),
        Vector.of(from.aside(half), level),
        bright,
        Vector.of(to.aside(half), level),
        Vector.of(to.aside(-half), level));
    Mark splash = new Mark(to.at().towards(to.heading(), 0.04, 0), to.heading());
    for (int strand = -3; strand < 3; strand++) {
      double left = half * strand / 3;
      double right = half * (strand + 1) / 3;
      shapes
          .clay()
          .fade(
              bright.towards(Tints.FOAM, shapes.dice().between(0, 0.6)),
              Vector.of(to.aside(left), level),
              Vector.of(to.aside(right), level),
              Tints.FOAM,
              Vector.of(splash.aside(right), below),
              Vector.of(splash.aside(left), below));
      shapes.blob(
          Vector.of(splash.aside((left + right) / 2), below), 0.22 * half, 0.025, Tints.FOAM);
    }
    for (Mark mark : Mark.along(List.of(from.at(), to.at()), 0.2)) {
      for (int side : new int[] {-1, 1}) {
        flank(
            shapes, mark.aside(side * (half + 0.08)), level + shapes.dice().between(0, 0.08), 0.14);
      }
    }
  }

  /** A mossy rock that reaches up to a level. */
  private void flank(Shapes shapes, Point place, double level, double radius) {
    Vector foot = yard.at(place);
    if (yard.isOpen(place, radius)) {
      shapes.boulder(
          foot,
          radius,
          Math.max(0.5 * radius, level - foot.y()),
          Tints.ROCK.times(0.85),
          Tints.ROCK.towards(Tints.MOSS, shapes.dice().between(0, 1)));
    }
  }

  private void stock(Shapes shapes, String look, Vector place, boolean byTheBank) {
    double luck = shapes.dice().between(0, 1);
    if (look.equals("reeds") && byTheBank && luck < 0.6) {
      shapes.tuft(place.raised(-0.02), 0.5, 0.1, 7, Tints.LEAF);
      Vector head = place.plus(shapes.anyWay().times(0.04)).raised(0.45);
      shapes.limb(place, head, 0.005, 0.004, 3, Tints.PALE_LEAF);
      shapes.bloom(head, 0.016, 0.06, Tints.EARTH);
    } else if (look.equals("koi") && luck < 0.25) {
      koi(shapes, place);
    } else if (!look.equals("clear") && luck > (look.equals("lilies") ? 0.45 : 0.72)) {
      lily(shapes, place);
    }
  }

  private static void lily(Shapes shapes, Vector place) {
    Pose pose = new Pose(place, Rotation.heading(shapes.dice().between(0, 360)), 1);
    List<Vector> pad =
        new ArrayList<>(Outline.circle(10, shapes.dice().between(0.045, 0.075), 0).corners());
    pad.set(0, Vector.ZERO);
    shapes
        .clay()
        .at(pose)
        .face(shapes.varied(Tints.LEAF.times(1.15)), new Outline(pad))
        .at(Pose.ORIGIN);
    if (shapes.dice().between(0, 1) < 0.4) {
      Colour petals = shapes.dice().oneOf(List.of(Tints.PINK, Tints.WHITE));
      for (int i = 0; i < 7; i++) {
        shapes.frond(place, Outline.spoke(51 * i).times(0.045), 0.03, 0.012, petals.times(1.1));
      }
      shapes.bloom(place.raised(0.025), 0.012, 0.008, Tints.YELLOW);
    }
  }

  /** Just under the surface, which is opaque, so it is drawn on it. */
  private static void koi(Shapes shapes, Vector place) {
    Colour body =
        shapes.dice().oneOf(List.of(Tints.ORANGE, Tints.ORANGE, Tints.WHITE, Tints.YELLOW));
    Vector waist = new Vector(0.008, 0, 0.055);
    shapes
        .clay()
        .at(
            new Pose(
                place.raised(-0.002),
                Rotation.heading(shapes.dice().between(0, 360)),
                shapes.dice().between(0.9, 1.3)))
        .face(
            Tints.CRIMSON.towards(body, 0.4),
            new Vector(-0.02, 0, -0.04),
            new Vector(0.02, 0, -0.04),
            new Vector(0.008, 0, -0.07),
            new Vector(-0.008, 0, -0.07))
        .face(
            body,
            waist,
            new Vector(0.022, 0, -0.005),
            new Vector(0.02, 0, -0.04),
            new Vector(-0.02, 0, -0.04),
            new Vector(-0.016, 0, 0))
        .face(body, waist, new Vector(0, 0, 0.095), new Vector(0.04, 0, 0.083))
        .at(Pose.ORIGIN);
  }

  /** Where two waters meet, no stones stand between them. */
  private boolean joinsWater(Point place) {
    return yard.claims().count(Claims.WET, place) > 1;
  }

  private Drape fill(String group, Region region, ToDoubleFunction<Point> level) {
    return yard.drape(
        yard.clay(group, Material.WATER),
        region.bounds(),
        (place, normal) -> {
          double beyond = region.distanceTo(place);
          return new Drape.Corner(
              Vector.of(place, level.applyAsDouble(place)),
              Vector.UP,
              Tints.WATER.times(1 - 0.22 * Region.eased(-beyond / 0.4)),
              yard.hillside().isCovered(place) ? Math.max(0.01, beyond) : beyond - 0.02);
        });
  }
}
