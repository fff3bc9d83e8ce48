package dev.puttsmith.render.art;

import dev.puttsmith.mesh.Mesh;

/**
 * Triangles under one texture, seen from both sides.
 *
 * @param onTexture two numbers a vertex, from (0, 0) at the top left to (1, 1)
 * @param repeats whether the texture starts again beyond its edges
 */
public record Skin(Mesh mesh, float[] onTexture, Bitmap texture, boolean repeats) {}
