package dev.puttsmith.mesh.garden;

import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.mesh.Colour;
import dev.puttsmith.mesh.MeshOutline;
import dev.puttsmith.mesh.Pose;
import dev.puttsmith.mesh.Vector3;
import dev.puttsmith.physics.Point;

/** Small garden trees. Each is built round the origin, and is about two metres tall. */
record GardenTreeMesh(OrganicShapes shapes) {
  private static final Colour BARK = Colour.of(0x574a3c);

  static void plant(LandscapeBuilder landscape, Feature trees) {
    OrganicShapes shapes = landscape.shapes("trees", trees);
    for (Point place : trees.points()) {
      Pose pose = Pose.at(landscape.at(place).raised(-0.04)).scaled(trees.get(Feature.SIZE));
      if (shapes.fine()) {
        landscape.instance(
            "trees",
            trees.look(),
            pose,
            shapes.random(),
            own -> new GardenTreeMesh(own).grow(trees.look()));
      } else {
        shapes.meshBuilder().at(pose);
        new GardenTreeMesh(shapes).grow(trees.look());
      }
    }
  }

  private void grow(String species) {
    switch (species) {
      case "maple" ->
          crown(0.55, 0.62, 0.6, 0.55, BARK.times(0.8), Colour.of(0x8e2a22), Colour.of(0xc2502a));
      case "cherry" ->
          crown(0.8, 0.68, 0.85, 0.8, BARK.times(0.8), Colour.of(0xf2adc4), Colour.of(0xfcdce6));
      case "birch" -> birch();
      case "willow" -> willow();
      case "pine" -> pine();
      case "cypress" -> cypress();
      case "topiary" -> topiary();
      default -> crown(0.75, 0.6, 0.95, 0.9, BARK, GardenColours.LEAF, GardenColours.PALE_LEAF);
    }
  }

  /** A trunk that forks into boughs, each of which ends in a cloud of leaves. */
  private void crown(
      double trunk,
      double spread,
      double height,
      double fullness,
      Colour bark,
      Colour leaves,
      Colour tips) {
    Vector3 fork = shapes.anyWay().times(0.05).raised(trunk);
    shapes.limb(Vector3.ZERO, fork, 0.065, 0.042, 7, bark);
    double turn = shapes.random().between(0, 360);
    int boughs = shapes.fine() ? 20 : 14;
    for (int i = 0; i < boughs; i++) {
      double up = (i + 0.5) / boughs;
      Vector3 end =
          fork.plus(
                  MeshOutline.spoke(turn + 137.5 * i).times(0.78 * spread * Math.sqrt(1 - up * up)))
              .raised(height * (0.2 + 0.8 * up));
      shapes.limb(fork.raised(-0.08), end, 0.026, 0.008, 4, bark);
      double radius = spread * shapes.random().between(shapes.fine() ? 0.24 : 0.34, 0.44);
      Colour own = leaves.towards(tips, shapes.random().between(0, 0.3) + 0.4 * up);
      shapes.cloud(end, radius, fullness * radius, own, 42, 0.05);
    }
  }

  private void birch() {
    Vector3 top = shapes.anyWay().times(0.1).raised(2.1);
    for (int i = 0; i < 9; i++) {
      Vector3 from = top.times(i / 9.0);
      double radius = 0.045 - 0.004 * i;
      shapes.limb(from, top.times((i + 0.85) / 9), radius, radius - 0.003, 6, GardenColours.WHITE);
      shapes.limb(
          top.times((i + 0.85) / 9),
          top.times((i + 1) / 9.0),
          radius - 0.003,
          radius - 0.004,
          6,
          GardenColours.IRON.times(1.8));
    }
    for (int i = 0; i < 13; i++) {
      double up = i / 12.0;
      Vector3 start = top.times(0.4 + 0.5 * up);
      Vector3 end =
          start.plus(MeshOutline.spoke(137.5 * i).times(0.36 - 0.3 * up * up)).raised(0.3);
      shapes.limb(start, end, 0.012, 0.005, 3, GardenColours.WHITE.times(0.85));
      shapes.cloud(
          end,
          0.18,
          0.25,
          GardenColours.PALE_LEAF.towards(GardenColours.YELLOW, 0.15 * up),
          40,
          0.042);
    }
  }

  private void willow() {
    Colour leaves = GardenColours.PALE_LEAF.towards(GardenColours.GREY_LEAF, 0.3);
    crown(0.95, 0.55, 0.6, 0.7, BARK, leaves, GardenColours.PALE_LEAF);
    for (int i = 0; i < 70; i++) {
      Vector3 way = shapes.anyWay().times(shapes.random().between(0.45, 0.66));
      Vector3 tip = way.times(1.15).raised(shapes.random().between(0.3, 0.7));
      shapes.blade(way.raised(1.2), tip, 0.045, leaves);
    }
  }

  private void pine() {
    shapes.limb(Vector3.ZERO, Vector3.UP.times(1.7), 0.06, 0.015, 6, BARK);
    for (int i = 0; i < 20; i++) {
      double up = i / 19.0;
      Vector3 end = MeshOutline.spoke(137.5 * i).times(0.36 * (1 - up)).raised(0.45 + 1.4 * up);
      double radius = 0.3 - 0.19 * up;
      shapes.cloud(end, radius, 0.14, GardenColours.DARK_LEAF.times(1 + 0.2 * up), 24, 0.045);
    }
  }

  private void cypress() {
    for (int i = 0; i < 6; i++) {
      double radius = 0.24 - 0.005 * i * i - (i == 0 ? 0.03 : 0);
      shapes.bush(Vector3.UP.times(0.3 + 0.3 * i), radius, 0.36, GardenColours.DARK_LEAF, 60, 0.04);
    }
  }

  /** Clipped balls on a stem, in a pot. */
  private void topiary() {
    shapes
        .meshBuilder()
        .lathe(Colour.of(0xb86a45), 10, 0.11, 0, 0.15, 0.24, 0.17, 0.24, 0.17, 0.29, 0.14, 0.29)
        .face(GardenColours.EARTH, MeshOutline.circle(10, 0.145, 0.285));
    shapes.limb(Vector3.ZERO, Vector3.UP, 0.02, 0.014, 5, BARK);
    shapes.bush(Vector3.UP.times(0.6), 0.22, 0.2, GardenColours.LEAF, 150, 0.032);
    shapes.bush(Vector3.UP, 0.14, 0.14, GardenColours.LEAF, 80, 0.028);
  }
}
