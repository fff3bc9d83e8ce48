package dev.puttsmith.mesh;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.themes.Decoration;
import dev.puttsmith.game.themes.Paint;
import dev.puttsmith.physics.Trig;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** Builds the round lawn under a flat map, with its plants, decorations and clouds. */
final class Garden {
  private static final int SIDES = 56;
  private static final int CLOUDS = 11;

  /** A decoration where it stands, and the radius of the ground that it needs. */
  private record Site(Decoration decoration, Pose pose, double girth) {}

  private final Clay clay = new Clay(Material.MATTE);
  private final Plot plot;
  private final Paints paints;
  private final Grounds grounds;
  private final Vector centre;
  private final List<Site> sites = new ArrayList<>();
  private final double unit;
  private final double radius;

  Garden(Plot plot) {
    this.plot = plot;
    paints = plot.paints();
    grounds = new Grounds(plot);
    centre = grounds.centre();
    double reach = Vector.of(plot.bounds().size().onMap(), 0).length() / 2;
    unit = plot.tile() * unitFor(reach / plot.tile());
    List<Decoration> stated = plot.hole().theme().decorations();
    double farthest = reach + 1.5 * unit;
    for (Decoration decoration : stated.isEmpty() ? Landmarks.usual(plot.bounds()) : stated) {
      Site site = siteOf(decoration);
      sites.add(site);
      double away = site.pose().position().minus(centre).length();
      farthest = Math.max(farthest, away + site.girth() + 0.3 * unit);
    }
    radius = farthest;
  }

  Box bounds() {
    double tallest = unit;
    for (Site site : sites) {
      tallest = Math.max(tallest, site.pose().scale());
    }
    return new Box(
        centre.minus(new Vector(radius, 0, radius)),
        centre.plus(new Vector(radius, 3 * tallest, radius)));
  }

  /** Adds the decorations to the collector, and returns the other parts. */
  List<Part> build(Kit kit) {
    Landmarks landmarks = new Landmarks(paints, kit);
    for (int i = 0; i < sites.size(); i++) {
      landmarks.build(sites.get(i).decoration(), sites.get(i).pose(), clay, i + 1);
    }
    Plants plants = new Plants(paints);
    sow(1.7, 1, (place, dice) -> grow(place, dice, plants));
    sow(1.1, 2, (place, dice) -> bloom(place, dice, plants));
    lawn();
    return List.of(Part.still("garden", clay.mesh()), Part.still("clouds", clouds()));
  }

  /** In tiles. Things grow with the course so as to be seen, but not so as to dwarf a ball. */
  static double unitFor(double reach) {
    return Math.max(0.5, Math.min(Math.sqrt(reach / 7), Math.max(1.5, reach / 24)));
  }

  private Site siteOf(Decoration decoration) {
    double scale = unit * decoration.dials().get(Decoration.SIZE);
    double girth = scale * Landmarks.girthOf(decoration);
    double gap = Math.max(girth, plot.tile() * decoration.dials().get(Decoration.DISTANCE));
    double bearing = decoration.dials().get(Decoration.ANGLE);
    return new Site(
        decoration,
        new Pose(grounds.outside(bearing, gap), Landmarks.facingOf(decoration), scale),
        girth);
  }

  /** Each square of a grid has its own random seed, so painting a tile changes only what is near it. */
  private void sow(double spacing, int seed, BiConsumer<Vector, Dice> plant) {
    int squares = (int) (radius / (spacing * unit)) + 1;
    for (int row = -squares; row <= squares; row++) {
      for (int column = -squares; column <= squares; column++) {
        Dice dice = Dice.of(new Cell(column + 1000 * seed, row));
        Vector offset =
            new Vector(
                column + (row & 1) * 0.5 + dice.between(-0.27, 0.27),
                0,
                row + dice.between(-0.27, 0.27));
        plant.accept(centre.plus(offset.times(spacing * unit)), dice);
      }
    }
  }

  /** A small lawn is wooded more thickly. No tree stands between the player and the course. */
  private void grow(Vector place, Dice dice, Plants plants) {
    double woodedness = woodednessAt(place);
    double cosiness = Math.min(0.75, 6.5 * unit / radius);
    if (dice.between(0, 1) < cosiness + 0.6 * woodedness && isFree(place, 0.75, 1)) {
      plants.tree(planted(place, dice), dice);
    } else if (dice.between(0, 1) < cosiness / 2 + 0.2 * woodedness && isFree(place, 0.45, 0)) {
      plants.clump(planted(place, dice), dice);
    }
  }

  private void bloom(Vector place, Dice dice, Plants plants) {
    if (dice.between(0, 1) < 0.25 - 0.6 * woodednessAt(place) && isFree(place, 0.2, 0)) {
      plants.flower(planted(place, dice), dice);
    }
  }

  /** From -1 in a meadow to 1 in a grove. */
  private double woodednessAt(Vector place) {
    Vector where = place.minus(centre).times(1 / unit);
    double x = where.x() + 0.35 * where.z();
    return Trig.sin(0.42 * x - 0.2) * Trig.cos(0.36 * where.z() + 0.25 * where.x() + 0.9);
  }

  private Clay planted(Vector place, Dice dice) {
    Rotation turn = Rotation.heading(dice.between(0, 360));
    return clay.at(new Pose(place, turn, unit * dice.between(0.75, 1.1)));
  }

  private boolean isFree(Vector place, double girth, double hides) {
    double room = girth * unit;
    if (place.minus(centre).length() > radius - 0.7 * room
        || !grounds.isClear(place, room + 0.1 * unit, hides * unit)) {
      return false;
    }
    for (Site site : sites) {
      Vector beyond = place.minus(Vector.NEAR.times(0.5 * hides * unit));
      if (site.pose().position().minus(beyond).length() < site.girth() + room * (1 + 0.7 * hides)) {
        return false;
      }
    }
    return true;
  }

  /** They float lower than the lawn, so that they never hide the course. */
  private Mesh clouds() {
    Clay vapour = new Clay(Material.VEIL);
    Dice dice = new Dice(18);
    Colour top = paints.of(Paint.HORIZON).times(1.2).towards(Colour.WHITE, 0.4).times(1.1);
    Colour underside = paints.of(Paint.HORIZON).towards(top, 0.5);
    for (int cloud = 0; cloud < CLOUDS; cloud++) {
      Vector away = Outline.spoke((cloud + dice.between(0, 0.6)) * 360 / CLOUDS);
      Vector middle =
          centre.plus(away.times(radius * dice.between(1.3, 1.9))).raised(-0.3 * radius);
      double size = radius * dice.between(0.08, 0.13);
      for (int puff : new int[] {-1, 1, 0}) {
        vapour
            .at(
                Pose.at(middle.plus(Vector.RIGHT.times(puff * size)))
                    .scaled(puff == 0 ? size : 0.7 * size))
            .turned(underside, 10, 0, -0.3, 0.8, -0.25, 1, 0.1)
            .skin(underside, Outline.circle(10, 1, 0.1), top, Outline.circle(10, 0.75, 0.65))
            .turned(top, 10, 0.75, 0.65, 0, 0.95);
      }
    }
    return vapour.mesh();
  }

  private void lawn() {
    Colour grass = paints.of(Paint.LAWN);
    clay.at(centre)
        .turned(paints.earth(), SIDES, 0.8 * radius, -2 * unit, radius, -0.45 * unit)
        .turned(
            grass.times(0.85),
            SIDES,
            radius,
            -0.45 * unit,
            radius + 0.15 * unit,
            -0.15 * unit,
            radius,
            0)
        .skin(
            grass,
            Outline.circle(SIDES, radius, 0),
            grass.times(0.88),
            Outline.circle(SIDES, 0, 0));
  }
}
