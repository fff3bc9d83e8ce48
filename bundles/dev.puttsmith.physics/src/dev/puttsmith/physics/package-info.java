/**
 * An immutable {@link dev.puttsmith.physics.PhysicsScene} and what one shot does in it.
 *
 * <p>X runs right, y runs down the map and z runs up. Results are the same to the bit everywhere,
 * so this package uses arithmetic and square roots only, and has its own sine.
 */
package dev.puttsmith.physics;
