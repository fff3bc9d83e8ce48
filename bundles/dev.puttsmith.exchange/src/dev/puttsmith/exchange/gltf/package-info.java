/**
 * Holes and courses as binary glTF, in metres. A model is a tree of {@link
 * dev.puttsmith.exchange.gltf.GltfNode}s, which {@link dev.puttsmith.exchange.gltf.GlbWriter}
 * writes.
 */
package dev.puttsmith.exchange.gltf;
