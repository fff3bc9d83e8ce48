package dev.puttsmith.mesh;

import dev.puttsmith.physics.GateFixture;

/**
 * Sliding bars. Each has a shadow mesh of its own, so that the shadow map need not be redrawn as it
 * moves.
 */
record GateMesh(HoleDimensions dimensions, ModelPartCollector collector) {
  void build(GateFixture gateFixture, String name) {
    collector
        .layers()
        .veil()
        .at(dimensions.levels().leaning(gateFixture.centre(), gateFixture.angle()))
        .face(
            FixedMeshColours.SHADE.withAlpha(0.2),
            MeshOutline.rectangle(
                2 * gateFixture.reach(), 0.3 * gateFixture.thickness(), dimensions.decalOffset()));
    PartMotion slide =
        new PartMotion.Slide(gateFixture, dimensions.levels().under(gateFixture.centre()));
    collector.add(
        name, collector.shared(() -> bar(gateFixture), "gate", gateFixture.length()), slide);
    collector.add(
        name + "-shadow",
        collector.shared(() -> shadow(gateFixture), "shadow", gateFixture.length()),
        slide);
  }

  private Mesh bar(GateFixture gateFixture) {
    double length = gateFixture.length();
    double thickness = gateFixture.thickness();
    double bevel = Math.min(Math.min(length, thickness), gateFixture.top()) / 5;
    MeshBuilder bar =
        new MeshBuilder(Material.GLOSSY)
            .box(FixedMeshColours.ORANGE, length, thickness, gateFixture.top(), bevel);
    for (int stripe = -1; stripe <= 1; stripe += 2) {
      bar.at(Vector3.RIGHT.times(0.3 * stripe * length))
          .box(
              FixedMeshColours.CREAM,
              0.1 * length,
              thickness + dimensions.decalOffset(),
              gateFixture.top() + dimensions.decalOffset(),
              Math.min(bevel, 0.02 * length));
    }
    return bar.build();
  }

  private Mesh shadow(GateFixture gateFixture) {
    MeshOutline foot =
        MeshOutline.rectangle(
            gateFixture.length(), gateFixture.thickness(), 2 * dimensions.decalOffset());
    return new MeshBuilder(Material.VEIL)
        .loft(
            FixedMeshColours.SHADE.withAlpha(0),
            foot.inset(-0.55 * gateFixture.top()),
            FixedMeshColours.SHADE.withAlpha(0.4),
            foot)
        .build();
  }
}
