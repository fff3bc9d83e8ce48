package dev.puttsmith.mesh;

import dev.puttsmith.game.Art;
import dev.puttsmith.game.DecorationDials;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.themes.Decoration;
import dev.puttsmith.physics.Trig;
import java.util.List;
import java.util.Optional;

/** A theme's decorations. The largest are about two units across. */
record DecorationMesh(ThemeMeshColours paints, ModelPartCollector collector) {
  /**
   * Those of a theme that states none: beside the far half of a long course, or behind a wide one.
   */
  static List<Decoration> defaults(BoundingBox course) {
    Vector3 size = course.size();
    double bearing =
        size.x() <= size.z()
            ? Trig.bearing(size.x() + 2, -0.6 * size.z())
            : Trig.bearing(0.6 * size.x(), -size.z() - 2);
    return List.of(
        at(Decoration.Kind.WINDMILL, -bearing),
        at(Decoration.Kind.CASTLE, bearing),
        at(Decoration.Kind.FLAG, 115));
  }

  /** The radius of the ground that one of the usual size needs. */
  static double radiusOf(Decoration decoration) {
    return halfWidthOf(decoration.kind())
        * Math.max(1, decoration.art().map(Art::size).orElse(1.0));
  }

  /** A little towards the player. */
  static Rotation facingOf(Decoration decoration) {
    return Rotation.heading(22 * Trig.sinDegrees(decoration.dials().get(DecorationDials.ANGLE)));
  }

  /** What stands still goes into the garden's mesh, unless art may take its place. */
  void build(Decoration decoration, Pose pose, MeshBuilder garden, int number) {
    Optional<Art> art = decoration.art();
    Pose whole = pose.scaled(2 * halfWidthOf(decoration.kind()));
    MeshBuilder meshBuilder =
        art.isPresent() ? collector.layersUnder(art, whole, true).matte() : garden;
    meshBuilder.at(pose);
    Runnable builder =
        switch (decoration.kind()) {
          case WINDMILL -> () -> windmill(meshBuilder, pose, art, number);
          case CASTLE -> () -> castle(meshBuilder, pose);
          case FLAG -> () -> flag(meshBuilder, pose, art, number);
          case TREE ->
              () ->
                  new WildPlantMesh(paints)
                      .tree(meshBuilder.at(pose.scaled(1.25)), new MeshRandom(number));
        };
    builder.run();
  }

  private static Decoration at(Decoration.Kind kind, double bearing) {
    Dials dials = Dials.NONE.with(DecorationDials.ANGLE, bearing).with(DecorationDials.DISTANCE, 0);
    return new Decoration(kind, dials, Optional.empty());
  }

  private static double halfWidthOf(Decoration.Kind kind) {
    return switch (kind) {
      case WINDMILL, CASTLE -> 1.15;
      case TREE -> 0.85;
      case FLAG -> 0.65;
    };
  }

  private void windmill(MeshBuilder meshBuilder, Pose pose, Optional<Art> art, int number) {
    meshBuilder
        .lathe(FixedMeshColours.STONE, 8, 0.68, 0, 0.66, 0.2, 0.6, 0.2)
        .lathe(FixedMeshColours.CREAM, 8, 0.6, 0.2, 0.4, 1.5)
        .lathe(FixedMeshColours.RED, 8, 0.4, 1.5, 0.54, 1.5, 0.36, 1.9, 0, 2.15);
    meshBuilder.at(pose.moved(0, 0, 0.56)).box(paints.earth(), 0.28, 0.2, 0.56, 0.05);
    meshBuilder.at(pose.moved(0, 1.42, 0.45)).box(paints.darkWood(), 0.16, 0.5, 0.16, 0.03);
    collector.add(
        "decoration-" + number + "-sails",
        collector.shared(() -> sails().hiddenBy(art), "sails", art),
        new PartMotion.Spin(pose.moved(0, 1.5, 0.64), Vector3.NEAR, 0.7));
  }

  private Mesh sails() {
    MeshBuilder sails = new MeshBuilder(Material.MATTE);
    for (int sail = 0; sail < 4; sail++) {
      sails
          .at(Pose.ORIGIN.turned(Rotation.about(Vector3.NEAR, (sail + 0.4) * Math.PI / 2)))
          .box(paints.darkWood(), 0.07, 0.07, 1, 0.01)
          .twoSidedFace(
              Colour.WHITE,
              new Vector3(0.03, 0.25, 0),
              new Vector3(0.27, 0.25, 0),
              new Vector3(0.34, 0.98, 0),
              new Vector3(0.03, 0.98, 0));
    }
    return sails.build();
  }

  private void castle(MeshBuilder meshBuilder, Pose pose) {
    meshBuilder.box(FixedMeshColours.STONE, 1, 0.8, 0.85, 0.02);
    for (int merlon = -1; merlon <= 1; merlon++) {
      meshBuilder
          .at(pose.moved(0.22 * merlon, 0.83, 0.33))
          .box(FixedMeshColours.STONE, 0.13, 0.14, 0.16, 0.01);
    }
    meshBuilder.at(pose.moved(0, 0, 0.38)).box(paints.earth(), 0.32, 0.1, 0.52, 0.04);
    tower(meshBuilder, pose.moved(-0.55, 0, 0.3));
    tower(meshBuilder, pose.moved(0.55, 0, 0.3));
    tower(meshBuilder, pose.moved(0, 0, -0.2).scaled(1.35));
    meshBuilder.lathe(Colour.WHITE, 4, 0.015, 1.5, 0.015, 1.95);
    TeeAndCupMesh.pennant(
        meshBuilder.at(pose.moved(0, 2.62, -0.2).scaled(0.45)), FixedMeshColours.GOLD);
  }

  private static void tower(MeshBuilder meshBuilder, Pose pose) {
    meshBuilder
        .at(pose)
        .lathe(FixedMeshColours.STONE.times(1.1), 8, 0.25, 0, 0.22, 1.05)
        .lathe(FixedMeshColours.BLUE, 8, 0.22, 1.05, 0.31, 1.05, 0, 1.6);
  }

  private void flag(MeshBuilder meshBuilder, Pose pose, Optional<Art> art, int number) {
    meshBuilder
        .lathe(FixedMeshColours.STONE, 7, 0.2, 0, 0.15, 0.1, 0, 0.12)
        .lathe(Colour.WHITE, 6, 0.025, 0, 0.025, 1.25)
        .lathe(FixedMeshColours.GOLD, 6, 0, 1.22, 0.055, 1.28, 0, 1.34);
    collector.add(
        "decoration-" + number + "-pennant",
        collector.shared(() -> bluePennant().hiddenBy(art), "pennant", art),
        new PartMotion.Sway(pose.moved(0, 1.2, 0).scaled(0.58), 0.25, 1.7 + 0.2 * (number % 4)));
  }

  private static Mesh bluePennant() {
    MeshBuilder cloth = new MeshBuilder(Material.MATTE);
    TeeAndCupMesh.pennant(cloth, FixedMeshColours.BLUE);
    return cloth.build();
  }
}
