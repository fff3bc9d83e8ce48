package dev.puttsmith.mesh;

import dev.puttsmith.physics.PlatformFixture;

/** A raft of planks, level with the shore. */
record PlatformMesh(HoleDimensions dimensions, ModelPartCollector collector) {
  private static final int PLANKS = 7;

  void build(PlatformFixture platform, String name) {
    ThemeMeshColours paints = dimensions.paints();
    double depth = -1.4 * dimensions.waterLevel();
    MeshBuilder raft = new MeshBuilder(Material.MATTE);
    for (int plank = 0; plank < PLANKS; plank++) {
      raft.at(
              Pose.ORIGIN.moved(
                  0,
                  dimensions.decalOffset() - depth,
                  platform.length() * ((plank + 0.5) / PLANKS - 0.5)))
          .box(
              paints.wood().times(plank % 2 == 0 ? 1.08 : 0.95),
              platform.width(),
              platform.length() / PLANKS,
              depth,
              0.01 * dimensions.trim());
    }
    collector.add(
        name,
        raft.build(),
        new PartMotion.Shuttle(platform, dimensions.levels().under(platform.centre())));
  }
}
