package dev.puttsmith.physics;

import java.util.List;

/**
 * What a shot did.
 *
 * @param lie where the next shot starts, or the cup when holed
 * @param state that in which the next shot starts; empty text on a hole that has none
 * @param timedOut whether the profile's time limit stopped the ball
 */
public record ShotResult(
    ShotOutcome outcome,
    int penalty,
    Point lie,
    String state,
    double seconds,
    boolean timedOut,
    List<ShotEvent> events,
    List<BarrierChange> changes,
    Trajectory path) {
  public Position next() {
    return new Position(lie, state);
  }
}
