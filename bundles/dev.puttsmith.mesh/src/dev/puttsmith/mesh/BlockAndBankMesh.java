package dev.puttsmith.mesh;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Corner;
import dev.puttsmith.game.lanes.GroundPlane;
import dev.puttsmith.physics.BankFixture;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.Segment;
import java.util.ArrayList;
import java.util.List;

/** Wall blocks and banks. Their faces are where the ball meets them. */
record BlockAndBankMesh(HoleDimensions dimensions, ModelPartCollector collector) {
  private static final int END_SIDES = 6;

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

  /** Its round ends reach into whatever they touch, so no joint is open. */
  void freeBank(BankFixture bank) {
    Segment line = bank.line();
    double radius = bank.thickness() / 2;
    List<Vector3> corners = new ArrayList<>();
    for (int end = 0; end < 2; end++) {
      for (int side = 0; side <= END_SIDES; side++) {
        Vector3 round = MeshOutline.spoke(180 * end + 180.0 * side / END_SIDES).times(radius);
        corners.add(
            round.minus(
                Vector3.NEAR.times(end == 0 ? line.length() + dimensions.decalOffset() : 0)));
      }
    }
    MeshOutline foot = new MeshOutline(corners);
    Pose pose = Pose.on(line.from(), line.from().angleTo(line.to()));
    collector
        .layers()
        .over(
            dimensions
                .levels()
                .under(line.from().towards(line.from().angleTo(line.to()), line.length() / 2, 0)));
    double depth = dimensions.waterLevel();
    MeshOutline band = foot.raised(0.3 * bank.top());
    Colour wood = dimensions.paints().wood();
    collector
        .layers()
        .matte()
        .at(pose)
        .loft(wood.times(0.9), foot.raised(depth), band)
        .loft(FixedMeshColours.CREAM, band, band.raised(0.3 * bank.top()))
        .at(pose.raised(0.6 * bank.top()))
        .prism(
            wood,
            foot,
            0.4 * bank.top() + dimensions.decalOffset(),
            Math.min(radius / 3, bank.top() / 5));
    shade(pose, foot);
    collector.layers().over(GroundPlane.GROUND);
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
