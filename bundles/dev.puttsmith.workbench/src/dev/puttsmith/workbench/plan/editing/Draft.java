package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.Hole;
import java.util.Optional;

/**
 * The hole as it will be if a gesture ends now.
 *
 * @param label names the undo step
 * @param choice what is selected afterwards; empty to leave the selection alone
 * @param frame where a resized map lies among the cells of the old one
 * @param note the measures that are worth reading while dragging
 */
public record Draft(
    String label, Hole hole, Optional<Choice> choice, Optional<Area> frame, String note) {
  static Draft of(String label, Hole hole) {
    return new Draft(label, hole, Optional.empty(), Optional.empty(), "");
  }

  Draft choosing(Choice newChoice) {
    return new Draft(label, hole, Optional.of(newChoice), frame, note);
  }

  Draft noting(String newNote) {
    return new Draft(label, hole, choice, frame, newNote);
  }
}
