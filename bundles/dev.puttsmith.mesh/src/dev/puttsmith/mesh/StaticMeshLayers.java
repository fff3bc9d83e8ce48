package dev.puttsmith.mesh;

import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.data.DataBuilder;
import dev.puttsmith.game.lanes.GroundPlane;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The static geometry of a hole, merged into one mesh for each material. */
record StaticMeshLayers(
    MeshBuilder matte, MeshBuilder glossy, MeshBuilder water, MeshBuilder veil) {
  StaticMeshLayers() {
    this(
        new MeshBuilder(Material.MATTE),
        new MeshBuilder(Material.GLOSSY),
        new MeshBuilder(Material.WATER),
        new MeshBuilder(Material.VEIL));
  }

  /** From now on heights count from this ground. */
  StaticMeshLayers over(GroundPlane ground) {
    List.of(matte, glossy, water, veil).forEach(meshBuilder -> meshBuilder.over(ground));
    return this;
  }

  /** Names the surface of the ground, or of the water, that is added meanwhile. */
  void naming(Tile like, Optional<OwnTile> own, Runnable adding) {
    String plain =
        switch (like) {
          case SAND, BLOCK, WATER -> DataBuilder.word(like);
          default -> "turf";
        };
    (like == Tile.WATER ? water : matte)
        .naming(own.map(tile -> "tile-" + tile.name()).orElse(plain), adding);
  }

  /** Those that have something in them. */
  List<ModelPart> parts() {
    List<ModelPart> parts = new ArrayList<>();
    parts.add(ModelPart.still("bumpers", glossy.build()));
    parts.add(ModelPart.still("course", matte.build()));
    parts.add(ModelPart.still("water", water.build()));
    parts.add(ModelPart.still("shade-and-glow", veil.build()));
    parts.removeIf(part -> part.mesh().vertexCount() == 0);
    return parts;
  }
}
