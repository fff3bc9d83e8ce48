package dev.puttsmith.mesh;

import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PipeFixture;

/** A pipe's funnel and its hooded outlet. The rest of it is under the ground. */
record PipeMesh(HoleDimensions dimensions, ModelPartCollector collector) {
  private static final int ROUND = TeeAndCupMesh.ROUND;
  private static final Colour COPPER = Colour.of(0xd9823b);

  void build(PipeFixture pipe) {
    double lip = 0.2 * dimensions.get(PhysicsConstant.BALL_RADIUS) / pipe.radius();
    Pose mouth =
        dimensions
            .levels()
            .leaning(pipe.centre(), 0)
            .raised(dimensions.decalOffset())
            .scaled(pipe.radius());
    collector
        .layers()
        .glossy()
        .at(mouth)
        .lathe(COPPER, ROUND, 1.2, 0, 1.1, lip, 0.95, lip)
        .lathe(COPPER.times(0.6), ROUND, 0.95, lip, 0.7, 0)
        .lathe(FixedMeshColours.SHADE, ROUND, 0.7, 0, 0, 0);
    Pose foot =
        pipe.exitLevel().isPresent()
            ? Pose.on(pipe.exit(), pipe.heading()).raised(pipe.exitLevel().getAsDouble())
            : dimensions.levels().leaning(pipe.exit(), pipe.heading());
    // It lies in the ground, so that it stands in no ball's way.
    double bore = 1.5 * dimensions.get(PhysicsConstant.BALL_RADIUS);
    Pose outlet = foot.raised(dimensions.decalOffset()).scaled(bore);
    collector
        .layers()
        .glossy()
        .at(outlet)
        .lathe(COPPER, ROUND, 1.35, 0, 1.25, 0.12, 1, 0.12)
        .lathe(FixedMeshColours.SHADE.times(2), ROUND, 1, 0.12, 0, 0.05);
    MarkerShapes.arrow(
        collector.layers().veil().at(outlet.moved(0, 0, -2.3)), COPPER.towards(Colour.WHITE, 0.4));
  }
}
