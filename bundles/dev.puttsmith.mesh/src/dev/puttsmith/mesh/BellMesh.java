package dev.puttsmith.mesh;

import dev.puttsmith.game.Art;
import dev.puttsmith.physics.BellFixture;
import java.util.Optional;

/** A bell that hangs from a bracket on its post. */
record BellMesh(HoleDimensions dimensions, ModelPartCollector collector) {
  private static final int SIDES = 12;

  void build(BellFixture bell, Optional<Art> art) {
    double r = bell.radius();
    double h = bell.top();
    Colour wood = dimensions.paints().darkWood();
    StaticMeshLayers layers =
        collector.layersStandingAt(dimensions.levels().standing(bell.centre(), 0), h / 4, art);
    Vector3 hook = new Vector3(-0.24 * h, 0.88 * h, 0);
    layers
        .matte()
        .lathe(wood, SIDES, r, -0.3 * h, r, 0.94 * h, 1.5 * r, 0.95 * h, 0, h)
        .beam(wood, new Vector3(0, hook.y(), 0), hook.plus(Vector3.RIGHT.times(-r)), r)
        .beam(wood, new Vector3(0, 0.76 * h, 0), new Vector3(-0.12 * h, hook.y(), 0), 0.7 * r);
    layers
        .glossy()
        .at(
            dimensions
                .levels()
                .standing(bell.centre(), 0)
                .moved(hook.x(), hook.y(), 0)
                .scaled(0.12 * h))
        .lathe(
            FixedMeshColours.GOLD,
            SIDES,
            0,
            -1.5,
            1,
            -1.75,
            0.7,
            -1.35,
            0.58,
            -0.65,
            0.35,
            -0.35,
            0.08,
            -0.3,
            0.08,
            0)
        .lathe(FixedMeshColours.NAVY, SIDES, 0, -2.1, 0.18, -1.9, 0, -1.5);
  }
}
