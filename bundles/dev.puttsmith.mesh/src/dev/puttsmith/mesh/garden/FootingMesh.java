package dev.puttsmith.mesh.garden;

import dev.puttsmith.game.sites.Footing;
import dev.puttsmith.game.sites.HoleFootprint;
import dev.puttsmith.mesh.Vector3;

/** The dry-stone facing under a hole, wherever it stands above the ground. */
record FootingMesh(LandscapeBuilder landscape) {
  void build(HoleFootprint hole) {
    MasonryMesh masonry = new MasonryMesh(landscape.shapes("walls", 7), MasonryMesh.Bond.STONE);
    for (Footing footing : Footing.allOf(hole, landscape.terrain())) {
      masonry.face(Vector3.of(footing.left()), Vector3.of(footing.right()), footing.foot() - 0.04);
    }
  }
}
