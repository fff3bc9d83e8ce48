package dev.puttsmith.game.runs;

import dev.puttsmith.game.Round;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.physics.Outcome;

/**
 * All that the rules of a run need to know of a shot.
 *
 * @param pickedUp the health of the pickups that it took, before any effect
 */
public record Swing(Outcome outcome, int pickedUp) {
  /** Plays a stroke in a round. */
  public static Swing play(Round round, Stroke stroke) {
    int before = round.healthTaken();
    Outcome outcome = round.play(stroke).outcome();
    return new Swing(outcome, round.healthTaken() - before);
  }
}
