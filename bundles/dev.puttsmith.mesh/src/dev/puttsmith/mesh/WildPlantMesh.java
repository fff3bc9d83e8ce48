package dev.puttsmith.mesh;

import java.util.List;

/**
 * The trees, clumps and flowers of the toy garden. Each stands on the origin, and a tree is about
 * one unit across.
 */
record WildPlantMesh(ThemeMeshColours paints) {
  private static final List<Colour> PETALS =
      List.of(Colour.WHITE, FixedMeshColours.GOLD, Colour.of(0xff8fa8));

  void tree(MeshBuilder meshBuilder, MeshRandom random) {
    meshBuilder.lathe(paints.earth(), 5, 0.13, 0, 0.09, 0.6);
    if (random.between(0, 1) < 0.45) {
      meshBuilder
          .lathe(paints.leaves().times(0.9), 7, 0.62, 0.4, 0.25, 1.05)
          .lathe(paints.leaves(), 7, 0.47, 0.95, 0, 1.85);
    } else {
      meshBuilder.lathe(
          random.oneOf(paints.crowns()), 7, 0, 0.45, 0.42, 0.55, 0.62, 0.95, 0.44, 1.38, 0, 1.55);
    }
  }

  /** A bush or a boulder. */
  void clump(MeshBuilder meshBuilder, MeshRandom random) {
    Colour colour =
        random.oneOf(List.of(FixedMeshColours.STONE, paints.leaves(), paints.crowns().get(1)));
    meshBuilder.lathe(colour, 6, 0.3, 0, 0.36, 0.16, 0.22, 0.36, 0, 0.42);
  }

  void flower(MeshBuilder meshBuilder, MeshRandom random) {
    meshBuilder
        .lathe(paints.leaves(), 3, 0.05, 0, 0, 0.14)
        .face(random.oneOf(PETALS), MeshOutline.circle(5, 0.09, 0.14));
  }
}
