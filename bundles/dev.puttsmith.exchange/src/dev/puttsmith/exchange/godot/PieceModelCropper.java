package dev.puttsmith.exchange.godot;

import dev.puttsmith.exchange.gltf.GltfNode;
import dev.puttsmith.game.Hole;
import dev.puttsmith.mesh.Mesh;
import dev.puttsmith.mesh.PartMotion;
import dev.puttsmith.mesh.Pose;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import java.util.Arrays;
import java.util.List;

/** Cuts a piece's model off at its border, and with it the rails that would shut its openings. */
record PieceModelCropper(Bounds border) {
  private static final double HAIR = 1e-4;

  static PieceModelCropper of(Hole body) {
    Bounds tiles = body.bounds();
    return new PieceModelCropper(
        Bounds.around(
            List.of(
                body.toScene(new Point(tiles.left(), tiles.top())),
                body.toScene(new Point(tiles.right(), tiles.bottom())))));
  }

  /** Parts that have a place or a motion of their own stay whole. */
  GltfNode applyTo(GltfNode node) {
    boolean laid = node.motion().equals(new PartMotion.Still(Pose.ORIGIN));
    return new GltfNode(
        node.name(),
        node.motion(),
        node.mesh().map(mesh -> laid ? applyTo(mesh) : mesh),
        node.lens(),
        node.notes(),
        node.children().stream().map(this::applyTo).toList());
  }

  /** Triangles beyond the border shrink to a point, and such are never written. */
  private Mesh applyTo(Mesh mesh) {
    float[] places = mesh.positions().clone();
    for (int first = 0; first < places.length; first += 9) {
      if (squeeze(places, first, border.left(), border.right())
          || squeeze(places, first + 2, border.top(), border.bottom())) {
        Arrays.fill(places, first, first + 9, 0);
      }
    }
    return mesh.withPositions(places);
  }

  /** Keeps one coordinate of a triangle in a range, and says whether nothing is left of it. */
  private static boolean squeeze(float[] places, int first, double least, double greatest) {
    boolean below = true;
    boolean above = true;
    for (int i = first; i < first + 9; i += 3) {
      places[i] = (float) Math.max(least, Math.min(greatest, places[i]));
      below &= places[i] < least + HAIR;
      above &= places[i] > greatest - HAIR;
    }
    return below || above;
  }
}
