package dev.puttsmith.workbench.core.preview;

import dev.puttsmith.game.Stroke;
import java.util.List;
import java.util.Optional;

/** Keeps the score of a hole that is part of a run. While there is one, no shot is taken back. */
public interface RunScorekeeper {
  /** What has been played on this hole, for a preview that comes back to it. */
  List<Stroke> strokes();

  /** Hears of a stroke once its ball has been seen to stop. */
  void played(Stroke stroke);

  /** What the player has not been told yet. */
  List<String> takeMessages();

  /** The share of the ghost line that is shown. */
  double guideShare();

  Optional<HudRunStatus> status();

  /** While there is one, the ball waits. */
  Optional<HudCard> card();
}
