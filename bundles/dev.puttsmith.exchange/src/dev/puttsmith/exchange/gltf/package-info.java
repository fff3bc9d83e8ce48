/**
 * Holes and courses as binary glTF, in metres. A scene is a tree of {@link
 * dev.puttsmith.exchange.gltf.GltfNode}s, which JglTF writes.
 */
package dev.puttsmith.exchange.gltf;
