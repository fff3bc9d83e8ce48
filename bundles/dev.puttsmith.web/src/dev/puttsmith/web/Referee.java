package dev.puttsmith.web;

import dev.puttsmith.game.Round;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.physics.ShotResult;

/** Who settles the strokes on a hole: a plain round, or a game with more to keep count of. */
interface Referee {
  /** The round so far. Only the referee plays in it. */
  Round round();

  ShotResult play(Stroke stroke);

  /** The share of the ghost line that is shown. */
  default double guide() {
    return 1;
  }

  static Referee of(Round round) {
    return new Referee() {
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
