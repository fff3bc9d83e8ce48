package dev.puttsmith.game.runs;

import dev.puttsmith.game.Round;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.physics.ShotOutcome;

/**
 * All that the rules of a run need to know of a shot.
 *
 * @param pickedUp the health of the pickups that it took, before any effect
 */
public record RunShot(ShotOutcome outcome, int pickedUp) {
  /** Plays a stroke in a round. */
  public static RunShot play(Round round, Stroke stroke) {
    int before = round.healthTaken();
    ShotOutcome outcome = round.play(stroke).outcome();
    return new RunShot(outcome, round.healthTaken() - before);
  }
}
