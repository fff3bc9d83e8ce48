package dev.puttsmith.web;

import dev.puttsmith.game.Round;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.physics.ShotResult;

/** Plays the strokes on a hole: straight into a round, or through a run that has more to count. */
interface RoundDriver {
  /** The round so far. Only this driver plays strokes in it. */
  Round round();

  ShotResult play(Stroke stroke);

  /** The share of the ghost line that is shown. */
  default double guide() {
    return 1;
  }

  static RoundDriver of(Round round) {
    return new RoundDriver() {
      @Override
      public Round round() {
        return round;
      }

      @Override
      public ShotResult play(Stroke stroke) {
        return round.play(stroke);
      }
    };
  }
}
