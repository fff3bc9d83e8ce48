package dev.puttsmith.workbench.session;

import dev.puttsmith.dsl.CourseSource;
import dev.puttsmith.dsl.Problem;
import dev.puttsmith.dsl.Span;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.databinding.observable.value.IObservableValue;

/** The one selection that every part shows. */
public interface Selection {
  /** The document in front, which Save, Undo and Redo act on. */
  IObservableValue<Optional<GolfDocument>> document();

  /** It follows the caret, and has a new value after each edit. */
  IObservableValue<Optional<ShownHole>> hole();

  /** The course that is in front or lists the shown hole, or else the project's first. */
  IObservableValue<Optional<CourseSource>> course();

  IObservableValue<Pick> pick();

  /** Picks in the shown hole; the text follows without taking the keyboard. */
  void pick(Pick pick);

  /** Opens a file, brings it to the front and selects the span; hole and pick follow from it. */
  void reveal(Path file, Span span);

  /** Jumps to a problem, in the text and on the plan. */
  void reveal(Problem problem);
}
