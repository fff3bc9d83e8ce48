package dev.puttsmith.workbench.core;

import dev.puttsmith.dsl.CourseSource;
import dev.puttsmith.dsl.Problem;
import dev.puttsmith.dsl.Span;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.databinding.observable.value.IObservableValue;

/** The one selection that every part shows. */
public interface WorkbenchSelection {
  /** The document that Save, Undo and Redo act on: the one in front, or the one edited since. */
  IObservableValue<Optional<GolfDocument>> document();

  /** The caret's offset in that document. */
  IObservableValue<Integer> caret();

  /** It follows the caret, and has a new value after each edit. */
  IObservableValue<Optional<ShownHole>> hole();

  /** The course that is in front or lists the shown hole, or else the project's first. */
  IObservableValue<Optional<CourseSource>> course();

  /**
   * Whether the shown hole is what the user is working on. It stays in sight, but is not, while the
   * caret is in something else, such as a run.
   */
  IObservableValue<Boolean> holeChosen();

  /** The user has turned to the shown hole, without moving the caret. */
  void chooseHole();

  IObservableValue<HolePick> pick();

  /** Picks in the shown hole; the text follows without taking the keyboard. */
  void pick(HolePick pick);

  /** Opens a file and brings it to the front, with the caret where it was. */
  void reveal(Path file);

  /** Opens a file, brings it to the front and selects the span; hole and pick follow from it. */
  void reveal(Path file, Span span);

  /** Jumps to a problem, in the text and on the plan. */
  void reveal(Problem problem);

  /** As {@link #reveal(Path, Span)}, but the keyboard stays where it is. */
  void pointAt(Path file, Span span);

  /** As {@link #reveal(Problem)}, but the keyboard stays where it is. */
  void pointAt(Problem problem);

  /** The latest request to the text editor. It changes even when the same is asked again. */
  IObservableValue<Optional<TextRevealRequest>> request();

  /** The text editor says that a document's tab was chosen, or took the keyboard. */
  void cameToFront(GolfDocument document);

  /** The text editor says where its caret is. Echoes of requests and of edits do no harm. */
  void caretMoved(GolfDocument document, int offset);
}
