package dev.puttsmith.mesh;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.DecorationDials;
import dev.puttsmith.game.themes.Decoration;
import dev.puttsmith.game.themes.ThemeColour;
import dev.puttsmith.physics.Trig;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** Builds the round lawn under a flat map, with its plants, decorations and clouds. */
final class ToyGardenBuilder {
  private static final int SIDES = 56;
  private static final int CLOUDS = 11;

  /** A decoration where it stands, and the radius of the ground that it needs. */
  private record PlacedDecoration(Decoration decoration, Pose pose, double girth) {}

  private final MeshBuilder meshBuilder = new MeshBuilder(Material.MATTE);
  private final HoleDimensions dimensions;
  private final ThemeMeshColours paints;
  private final DecorationSpace space;
  private final Vector3 centre;
  private final List<PlacedDecoration> placedDecorations = new ArrayList<>();
  private final double unit;
  private final double radius;

  ToyGardenBuilder(HoleDimensions dimensions) {
    this.dimensions = dimensions;
    paints = dimensions.paints();
    space = new DecorationSpace(dimensions);
    centre = space.centre();
    double reach = Vector3.of(dimensions.bounds().size().onMap(), 0).length() / 2;
    unit = dimensions.tile() * unitFor(reach / dimensions.tile());
    List<Decoration> stated = dimensions.hole().theme().decorations();
    double farthest = reach + 1.5 * unit;
    for (Decoration decoration :
        stated.isEmpty() ? DecorationMesh.defaults(dimensions.bounds()) : stated) {
      PlacedDecoration placed = placementOf(decoration);
      placedDecorations.add(placed);
      double away = placed.pose().position().minus(centre).length();
      farthest = Math.max(farthest, away + placed.girth() + 0.3 * unit);
    }
    radius = farthest;
  }

  BoundingBox bounds() {
    double tallest = unit;
    for (PlacedDecoration placed : placedDecorations) {
      tallest = Math.max(tallest, placed.pose().scale());
    }
    return new BoundingBox(
        centre.minus(new Vector3(radius, 0, radius)),
        centre.plus(new Vector3(radius, 3 * tallest, radius)));
  }

  /** Adds the decorations to the collector, and returns the other parts. */
  List<ModelPart> build(ModelPartCollector collector) {
    DecorationMesh decorationMesh = new DecorationMesh(paints, collector);
    for (int i = 0; i < placedDecorations.size(); i++) {
      decorationMesh.build(
          placedDecorations.get(i).decoration(),
          placedDecorations.get(i).pose(),
          meshBuilder,
          i + 1);
    }
    WildPlantMesh plants = new WildPlantMesh(paints);
    scatter(1.7, 1, (place, random) -> placeTreeOrClump(place, random, plants));
    scatter(1.1, 2, (place, random) -> placeFlower(place, random, plants));
    lawn();
    return List.of(
        ModelPart.still("garden", meshBuilder.build()), ModelPart.still("clouds", clouds()));
  }

  /** In tiles. Things grow with the course so as to be seen, but not so as to dwarf a ball. */
  static double unitFor(double reach) {
    return Math.max(0.5, Math.min(Math.sqrt(reach / 7), Math.max(1.5, reach / 24)));
  }

  private PlacedDecoration placementOf(Decoration decoration) {
    double scale = unit * decoration.dials().get(DecorationDials.SIZE);
    double girth = scale * DecorationMesh.radiusOf(decoration);
    double gap =
        Math.max(girth, dimensions.tile() * decoration.dials().get(DecorationDials.DISTANCE));
    double bearing = decoration.dials().get(DecorationDials.ANGLE);
    return new PlacedDecoration(
        decoration,
        new Pose(space.outside(bearing, gap), DecorationMesh.facingOf(decoration), scale),
        girth);
  }

  /**
   * Each square of a grid has its own random seed, so painting a tile changes only what is near it.
   */
  private void scatter(double spacing, int seed, BiConsumer<Vector3, MeshRandom> plant) {
    int squares = (int) (radius / (spacing * unit)) + 1;
    for (int row = -squares; row <= squares; row++) {
      for (int column = -squares; column <= squares; column++) {
        MeshRandom random = MeshRandom.of(new Cell(column + 1000 * seed, row));
        Vector3 offset =
            new Vector3(
                column + (row & 1) * 0.5 + random.between(-0.27, 0.27),
                0,
                row + random.between(-0.27, 0.27));
        plant.accept(centre.plus(offset.times(spacing * unit)), random);
      }
    }
  }

  /** A small lawn is wooded more thickly. No tree stands between the player and the course. */
  private void placeTreeOrClump(Vector3 place, MeshRandom random, WildPlantMesh plants) {
    double woodedness = woodednessAt(place);
    double density = Math.min(0.75, 6.5 * unit / radius);
    if (random.between(0, 1) < density + 0.6 * woodedness && isFree(place, 0.75, 1)) {
      plants.tree(planted(place, random), random);
    } else if (random.between(0, 1) < density / 2 + 0.2 * woodedness && isFree(place, 0.45, 0)) {
      plants.clump(planted(place, random), random);
    }
  }

  private void placeFlower(Vector3 place, MeshRandom random, WildPlantMesh plants) {
    if (random.between(0, 1) < 0.25 - 0.6 * woodednessAt(place) && isFree(place, 0.2, 0)) {
      plants.flower(planted(place, random), random);
    }
  }

  /** From -1 in a meadow to 1 in a grove. */
  private double woodednessAt(Vector3 place) {
    Vector3 where = place.minus(centre).times(1 / unit);
    double x = where.x() + 0.35 * where.z();
    return Trig.sin(0.42 * x - 0.2) * Trig.cos(0.36 * where.z() + 0.25 * where.x() + 0.9);
  }

  private MeshBuilder planted(Vector3 place, MeshRandom random) {
    Rotation turn = Rotation.heading(random.between(0, 360));
    return meshBuilder.at(new Pose(place, turn, unit * random.between(0.75, 1.1)));
  }

  private boolean isFree(Vector3 place, double girth, double hides) {
    double room = girth * unit;
    if (place.minus(centre).length() > radius - 0.7 * room
        || !space.isClear(place, room + 0.1 * unit, hides * unit)) {
      return false;
    }
    for (PlacedDecoration placed : placedDecorations) {
      Vector3 beyond = place.minus(Vector3.NEAR.times(0.5 * hides * unit));
      if (placed.pose().position().minus(beyond).length()
          < placed.girth() + room * (1 + 0.7 * hides)) {
        return false;
      }
    }
    return true;
  }

  /** They float lower than the lawn, so that they never hide the course. */
  private Mesh clouds() {
    MeshBuilder vapour = new MeshBuilder(Material.VEIL);
    MeshRandom random = new MeshRandom(18);
    Colour top = paints.of(ThemeColour.HORIZON).times(1.2).towards(Colour.WHITE, 0.4).times(1.1);
    Colour underside = paints.of(ThemeColour.HORIZON).towards(top, 0.5);
    for (int cloud = 0; cloud < CLOUDS; cloud++) {
      Vector3 away = MeshOutline.spoke((cloud + random.between(0, 0.6)) * 360 / CLOUDS);
      Vector3 middle =
          centre.plus(away.times(radius * random.between(1.3, 1.9))).raised(-0.3 * radius);
      double size = radius * random.between(0.08, 0.13);
      for (int puff : new int[] {-1, 1, 0}) {
        vapour
            .at(
                Pose.at(middle.plus(Vector3.RIGHT.times(puff * size)))
                    .scaled(puff == 0 ? size : 0.7 * size))
            .lathe(underside, 10, 0, -0.3, 0.8, -0.25, 1, 0.1)
            .loft(
                underside, MeshOutline.circle(10, 1, 0.1), top, MeshOutline.circle(10, 0.75, 0.65))
            .lathe(top, 10, 0.75, 0.65, 0, 0.95);
      }
    }
    return vapour.build();
  }

  private void lawn() {
    Colour grass = paints.of(ThemeColour.LAWN);
    meshBuilder
        .at(centre)
        .lathe(paints.earth(), SIDES, 0.8 * radius, -2 * unit, radius, -0.45 * unit)
        .lathe(
            grass.times(0.85),
            SIDES,
            radius,
            -0.45 * unit,
            radius + 0.15 * unit,
            -0.15 * unit,
            radius,
            0)
        .loft(
            grass,
            MeshOutline.circle(SIDES, radius, 0),
            grass.times(0.88),
            MeshOutline.circle(SIDES, 0, 0));
  }
}
