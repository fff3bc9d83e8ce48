package dev.puttsmith.physics;

import java.util.List;

/**
 * What a shot did.
 *
 * @param lie where the next shot starts, or the cup when holed
 * @param timedOut whether the profile's time limit stopped the ball
 */
public record ShotResult(
    ShotOutcome outcome,
    Point lie,
    double seconds,
    boolean timedOut,
    List<ShotEvent> events,
    Trajectory path) {
  public int penalty() {
    return outcome.penalty();
  }
}
