package dev.puttsmith.exchange.gltf;

/** A camera's projection. */
public sealed interface GltfProjection {
  /** The width of every picture, over its height. */
  double ASPECT = 16.0 / 9;

  /** A perspective projection, with so many radians from the bottom of the picture to its top. */
  record Perspective(double opening) implements GltfProjection {}

  /** An orthographic projection, with so many metres from the bottom of the picture to its top. */
  record Parallel(double height) implements GltfProjection {}
}
