package dev.puttsmith.dsl;

import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.game.runs.Run;
import java.util.List;

/** A run and the text that it came from. */
public interface RunSource {
  Snapshot snapshot();

  Run run();

  /** Where each piece of its recipe is written, in the same order. */
  List<PieceSource> pieces();

  /**
   * The errors that keep it from being played, in whichever file: its own, and those of its pieces,
   * presets, physics, theme and encounters, and of the gear, artifacts and achievements in sight.
   */
  List<Problem> errors();

  /** The same, but for that its pieces cannot make a hole, which a generator says for itself. */
  default List<Problem> errorsBeforeGenerating() {
    return errors().stream()
        .filter(error -> !error.code().equals(ProblemCode.NO_HOLE.code()))
        .toList();
  }

  Span span();
}
