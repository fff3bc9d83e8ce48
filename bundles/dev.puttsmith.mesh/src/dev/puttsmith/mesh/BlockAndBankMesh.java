package dev.puttsmith.mesh;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Corner;
import dev.puttsmith.physics.PhysicsConstant;
import java.util.List;

/** Wall blocks and bank tiles. Their faces are where the ball meets them. */
record BlockAndBankMesh(HoleDimensions dimensions, ModelPartCollector collector) {

  /** Stands a flat shape up, to face the near side. */
  private static final Pose UPRIGHT =
      Pose.ORIGIN.turned(Rotation.about(Vector3.RIGHT, Math.PI / 2));

  void block(Cell cell, MeshBuilder meshBuilder) {
    Colour colour = dimensions.ownColourOf(cell).orElseGet(() -> grainOf(cell));
    MeshOutline square = dimensions.squareOf(cell);
    List<MeshOutline> pieces = dimensions.levels().uncovered(square);
    if (pieces.equals(List.of(square))) {
      solid(meshBuilder, square, colour, 0.19);
    } else {
      pieces.forEach(
          piece ->
              meshBuilder
                  .at(Pose.ORIGIN)
                  .prism(colour, piece, dimensions.get(PhysicsConstant.BLOCK_HEIGHT), 0));
    }
  }

  /** On the edge of the course a rail cuts the corner, and the bank is a board along it. */
  void bank(Cell cell, Corner corner) {
    Pose face = Pose.on(dimensions.hole().centreOf(cell), 90 * corner.ordinal() - 45);
    double length = Math.sqrt(2) * dimensions.tile();
    double height = dimensions.get(PhysicsConstant.BLOCK_HEIGHT);
    MeshBuilder meshBuilder = collector.layers().matte();
    if (dimensions.cornerCutFrom(cell).isPresent()) {
      double thickness = Math.min(dimensions.railWidth(), 0.14 * dimensions.tile());
      double foot = Math.min(height, dimensions.get(PhysicsConstant.RAIL_HEIGHT)) - thickness / 2;
      meshBuilder
          .at(face.moved(0, foot, -thickness / 2))
          .box(
              grainOf(cell), length, thickness, height - foot, Math.min(thickness / 4, height / 3));
    } else {
      solid(meshBuilder, dimensions.halfOf(cell, corner), grainOf(cell), 0.16);
    }
    if (dimensions.isTrimmed()) {
      meshBuilder
          .at(face.moved(0, 0.29 * height, dimensions.decalOffset() / 2).carrying(UPRIGHT))
          .face(FixedMeshColours.CREAM, MeshOutline.rectangle(length, 0.22 * height, 0));
      shade(face, MeshOutline.rectangle(0.86 * length, dimensions.decalOffset(), 0));
    }
  }

  private void solid(MeshBuilder meshBuilder, MeshOutline foot, Colour colour, double inlay) {
    double height = dimensions.get(PhysicsConstant.BLOCK_HEIGHT);
    if (!dimensions.isTrimmed()) {
      meshBuilder.at(Pose.ORIGIN).prism(colour, foot, height, 0);
      return;
    }
    meshBuilder
        .at(Pose.ORIGIN)
        .prism(colour, foot, height, Math.min(0.07 * dimensions.trim(), height / 3))
        .face(
            colour.times(1.1),
            foot.inset(inlay * dimensions.tile()).raised(height + dimensions.decalOffset() / 2));
  }

  private Colour grainOf(Cell cell) {
    return dimensions
        .paints()
        .darkWood()
        .towards(dimensions.paints().wood(), MeshRandom.of(cell).between(0.1, 0.4));
  }

  private void shade(Pose pose, MeshOutline foot) {
    Colour dark = FixedMeshColours.SHADE.withAlpha(0.22);
    collector
        .layers()
        .veil()
        .at(pose.raised(dimensions.decalOffset()))
        .loft(dark.withAlpha(0), foot.inset(-0.16 * dimensions.trim()), dark, foot);
  }
}
