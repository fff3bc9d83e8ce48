package dev.puttsmith.game.runs;

import dev.puttsmith.game.Round;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.physics.ShotOutcome;
import dev.puttsmith.physics.ShotResult;

/**
 * All that the rules of a run need to know of a shot.
 *
 * @param pickedUp the health of the pickups that it took, before any effect
 */
public record RunShot(ShotOutcome outcome, int penalty, int pickedUp) {
  /** With the usual penalty. */
  public RunShot(ShotOutcome outcome, int pickedUp) {
    this(outcome, outcome == ShotOutcome.WATER || outcome == ShotOutcome.OUT ? 1 : 0, pickedUp);
  }

  /** Plays a stroke in a round. */
  public static RunShot play(Round round, Stroke stroke) {
    int before = round.healthTaken();
    ShotResult result = round.play(stroke);
    return new RunShot(result.outcome(), result.penalty(), round.healthTaken() - before);
  }
}
