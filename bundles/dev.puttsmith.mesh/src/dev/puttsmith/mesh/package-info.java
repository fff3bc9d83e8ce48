/**
 * The look of a hole as triangles, materials and pure functions of time, for any renderer.
 *
 * <p>Axes are glTF's: x runs right, y up and z down the map. Lengths are in the profile's unit, and
 * triangles wind counter-clockwise seen from the front. Start at {@link
 * dev.puttsmith.mesh.HoleModel}.
 */
package dev.puttsmith.mesh;
