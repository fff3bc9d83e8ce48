package dev.puttsmith.render.art;

import dev.puttsmith.mesh.Mesh;
import java.util.Optional;

/**
 * Triangles under one texture, seen from both sides.
 *
 * @param onTexture two numbers a vertex, from (0, 0) at the top left to (1, 1)
 * @param texture a PNG or JPEG file; meshes that share a texture share the array
 * @param repeats whether the texture starts again beyond its edges
 */
public record TexturedMesh(
    Mesh mesh, float[] onTexture, Optional<byte[]> texture, Alpha alpha, boolean repeats) {
  /** What the alpha of its colours and its texture means, in glTF's words. */
  public enum Alpha {
    OPAQUE,
    MASK,
    BLEND
  }
}
