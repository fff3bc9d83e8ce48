package dev.puttsmith.mesh;

import dev.puttsmith.game.Art;
import dev.puttsmith.game.Cell;
import dev.puttsmith.physics.BumperFixture;
import dev.puttsmith.physics.PhysicsConstant;
import java.util.Optional;

/** Red posts with cream tops. */
record BumperMesh(HoleDimensions dimensions, ModelPartCollector collector) {
  /** A copy of one that can be moved and scaled, with its foot on the origin. */
  static Mesh movableCopyOf(BumperFixture bumper, Optional<Art> art) {
    return post(new MeshBuilder(Material.GLOSSY), bumper)
        .build()
        .replacedBy(art, Pose.ORIGIN.scaled(2 * bumper.radius()), true);
  }

  void tile(Cell cell) {
    build(
        new BumperFixture(
            dimensions.hole().centreOf(cell),
            dimensions.get(PhysicsConstant.BUMPER_RADIUS),
            dimensions.get(PhysicsConstant.BUMPER_HEIGHT)),
        Optional.empty());
  }

  void build(BumperFixture bumper, Optional<Art> art) {
    Pose foot = dimensions.levels().leaning(bumper.centre(), 0);
    double radius = bumper.radius();
    post(collector.layersUnder(art, foot.scaled(2 * radius), true).glossy().at(foot), bumper);
    MarkerShapes.halo(
        collector.layers().veil().at(foot.raised(dimensions.decalOffset())),
        FixedMeshColours.SHADE.withAlpha(0.3),
        art.isPresent() ? 0 : radius,
        radius + Math.min(0.5 * radius, 0.2 * dimensions.trim()));
  }

  private static MeshBuilder post(MeshBuilder meshBuilder, BumperFixture bumper) {
    double r = bumper.radius();
    double h = bumper.top();
    int sides = r > h ? TeeAndCupMesh.ROUND : 16;
    return meshBuilder
        .lathe(
            FixedMeshColours.RED, sides, r, 0, r, 0.78 * h, 0.9 * r, 0.88 * h, 0.76 * r, 0.88 * h)
        .lathe(FixedMeshColours.CREAM, sides, 0.76 * r, 0.88 * h, 0.64 * r, h, 0, h);
  }
}
