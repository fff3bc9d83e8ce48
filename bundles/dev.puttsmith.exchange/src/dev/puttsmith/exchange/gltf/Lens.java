package dev.puttsmith.exchange.gltf;

/** How a camera sees. */
public sealed interface Lens {
  /** The width of every picture, over its height. */
  double ASPECT = 16.0 / 9;

  /** As an eye does, so many radians from the bottom of the picture to its top. */
  record Perspective(double opening) implements Lens {}

  /** As a plan does, so many metres from the bottom of the picture to its top. */
  record Parallel(double height) implements Lens {}
}
