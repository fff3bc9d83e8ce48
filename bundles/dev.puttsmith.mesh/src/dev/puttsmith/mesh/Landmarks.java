package dev.puttsmith.mesh;

/** The ornaments that every mini-golf garden has. They are about two units across. */
final class Landmarks {
  private Landmarks() {}

  /** Builds the tower, and gives the sails. */
  static Part windmill(Clay clay, Pose pose) {
    clay.at(pose)
        .turned(Palette.STONE, 8, 0.68, 0, 0.66, 0.2, 0.6, 0.2)
        .turned(Palette.CREAM, 8, 0.6, 0.2, 0.4, 1.5)
        .turned(Palette.RED, 8, 0.4, 1.5, 0.54, 1.5, 0.36, 1.9, 0, 2.15);
    clay.at(within(pose, new Vector(0, 0, 0.56))).box(Palette.EARTH, 0.28, 0.2, 0.56, 0.05);

    Clay sails = new Clay(Material.MATTE);
    for (int sail = 0; sail < 4; sail++) {
      sails
          .at(Pose.ORIGIN.turned(Rotation.about(Vector.NEAR, (sail + 0.4) * Math.PI / 2)))
          .box(Palette.DARK_WOOD, 0.07, 0.07, 1, 0.01)
          .sheet(
              Colour.WHITE,
              new Vector(0.03, 0.25, 0),
              new Vector(0.27, 0.25, 0),
              new Vector(0.34, 0.98, 0),
              new Vector(0.03, 0.98, 0));
    }
    Pose hub = within(pose, new Vector(0, 1.5, 0.64));
    return new Part("windmill-sails", sails.mesh(), new Motion.Spin(hub, Vector.NEAR, 0.7));
  }

  static void castle(Clay clay, Pose pose) {
    clay.at(pose).box(Palette.STONE, 1, 0.8, 0.85, 0.02);
    for (int merlon = -1; merlon <= 1; merlon++) {
      clay.at(within(pose, new Vector(0.22 * merlon, 0.83, 0.33)))
          .box(Palette.STONE, 0.13, 0.14, 0.16, 0.01);
    }
    clay.at(within(pose, new Vector(0, 0, 0.38))).box(Palette.EARTH, 0.32, 0.1, 0.52, 0.04);
    tower(clay, within(pose, new Vector(-0.55, 0, 0.3)));
    tower(clay, within(pose, new Vector(0.55, 0, 0.3)));
    tower(clay, within(pose, new Vector(0, 0, -0.2)).scaled(1.35));
    clay.turned(Colour.WHITE, 4, 0.015, 1.5, 0.015, 1.95);
    Furniture.pennant(clay.at(within(pose, new Vector(0, 2.62, -0.2)).scaled(0.45)), Palette.BLUE);
  }

  private static void tower(Clay clay, Pose pose) {
    clay.at(pose)
        .turned(Palette.STONE.times(1.1), 8, 0.25, 0, 0.22, 1.05)
        .turned(Palette.BLUE, 8, 0.22, 1.05, 0.31, 1.05, 0, 1.6);
  }

  private static Pose within(Pose pose, Vector offset) {
    return new Pose(pose.apply(offset), pose.rotation(), pose.scale());
  }
}
