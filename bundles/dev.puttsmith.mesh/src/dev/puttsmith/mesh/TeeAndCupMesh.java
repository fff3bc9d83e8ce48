package dev.puttsmith.mesh;

import dev.puttsmith.game.themes.ThemeColour;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.Point;

/** The tee, the cup and its flag. */
final class TeeAndCupMesh {
  /** The sides of a circle that should look round. */
  static final int ROUND = 24;

  private final HoleDimensions dimensions;
  private final StaticMeshLayers layers;

  TeeAndCupMesh(HoleDimensions dimensions, StaticMeshLayers layers) {
    this.dimensions = dimensions;
    this.layers = layers;
  }

  void tee(Pose place) {
    double side =
        Math.min(
            (dimensions.hole().isLanesAlone() ? 0.3 : 0.8) * dimensions.tile(),
            1.6 * dimensions.trim());
    MeshOutline lining = MeshOutline.rectangle(0.88 * side, 0.88 * side, dimensions.decalOffset());
    layers
        .matte()
        .at(place)
        .loft(
            FixedMeshColours.CREAM,
            MeshOutline.rectangle(side, side, dimensions.decalOffset()),
            lining)
        .face(dimensions.paints().mat(), lining);
  }

  void cup(Pose place) {
    double radius = dimensions.get(PhysicsConstant.CUP_RADIUS);
    double floor = dimensions.cupFloor();
    layers
        .matte()
        .at(place)
        .lathe(
            Colour.WHITE,
            ROUND,
            1.18 * radius,
            dimensions.decalOffset(),
            radius,
            dimensions.decalOffset(),
            radius,
            0.15 * floor)
        .loft(
            FixedMeshColours.SHADE.times(1.8),
            MeshOutline.circle(ROUND, radius, 0.15 * floor),
            FixedMeshColours.SHADE,
            MeshOutline.circle(ROUND, radius, floor))
        .face(FixedMeshColours.SHADE, MeshOutline.circle(ROUND, radius, floor));
  }

  ModelPart flag(String name, Point cup) {
    double height = dimensions.flagHeight();
    double pole = Math.min(0.02 * height, 0.2 * dimensions.get(PhysicsConstant.CUP_RADIUS));
    MeshBuilder meshBuilder = new MeshBuilder(Material.MATTE);
    meshBuilder
        .lathe(Colour.WHITE, 6, pole, dimensions.cupFloor(), pole, height)
        .lathe(
            FixedMeshColours.GOLD,
            6,
            0,
            height - pole,
            2.2 * pole,
            height + pole,
            0,
            height + 3 * pole);
    pennant(
        meshBuilder.at(Pose.at(Vector3.UP.times(0.97 * height)).scaled(0.46 * height)),
        dimensions.paints().of(ThemeColour.FLAG));
    Pose rest = dimensions.levels().standing(cup, 0).turned(Rotation.heading(8));
    return new ModelPart(name, meshBuilder.build(), new PartMotion.Sway(rest, 0.22, 2.2));
  }

  /** A folded triangle of cloth, one unit long, that hangs from the origin. */
  static void pennant(MeshBuilder meshBuilder, Colour colour) {
    Vector3 foldTop = new Vector3(0.45, -0.14, -0.1);
    Vector3 foldBottom = new Vector3(0.45, -0.58, 0.02);
    meshBuilder
        .twoSidedFace(colour, Vector3.ZERO, new Vector3(0, -0.75, 0), foldBottom, foldTop)
        .twoSidedFace(colour.times(1.1), foldTop, foldBottom, new Vector3(1, -0.38, 0.04));
  }
}
