package dev.puttsmith.physics;

/**
 * A door moves or a block cracks. A timer may run out after the end of its shot.
 *
 * @param t seconds since the stroke
 * @param barrier its place in {@link PhysicsScene#barriers}
 * @param count as it is from then on
 */
public record BarrierChange(double t, int barrier, int count) {}
