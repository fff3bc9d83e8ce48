/**
 * Holes and courses as binary glTF, in metres. A model is a tree of {@link
 * dev.puttsmith.exchange.gltf.Node}s, which {@link dev.puttsmith.exchange.gltf.Glb} writes.
 */
package dev.puttsmith.exchange.gltf;
