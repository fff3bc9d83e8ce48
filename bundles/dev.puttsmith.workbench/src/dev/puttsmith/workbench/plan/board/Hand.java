package dev.puttsmith.workbench.plan.board;

import dev.puttsmith.game.Cell;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.plan.editing.Draft;
import dev.puttsmith.workbench.plan.editing.Gesture;
import dev.puttsmith.workbench.plan.editing.Pointer;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.core.databinding.observable.value.IObservableValue;
import org.eclipse.core.databinding.observable.value.WritableValue;
import org.eclipse.gef.commands.Command;

/** Tracks the gesture that is under way, by mouse or by keyboard, and the cell that the user is at. */
public final class Hand {
  private final Board board;
  private final IObservableValue<Optional<Cell>> cell = new WritableValue<>(Optional.empty(), null);
  private final IObservableValue<Optional<Draft>> draft =
      new WritableValue<>(Optional.empty(), null);
  private final IObservableValue<Optional<Point>> place =
      new WritableValue<>(Optional.empty(), null);
  private Optional<Gesture> gesture = Optional.empty();

  Hand(Board board) {
    this.board = board;
  }

  /** The cell under the mouse or the keyboard's cursor, whichever moved last. */
  public Optional<Cell> cell() {
    return cell.getValue().filter(board.sheet().map()::contains);
  }

  /** Just where the mouse is, on a hole without a map. */
  public Optional<Point> place() {
    return board.sheet().map().height() == 0 ? place.getValue() : Optional.empty();
  }

  void moveTo(Point next) {
    pointAt(Optional.of(Cell.at(next.x(), next.y())));
    place.setValue(Optional.of(next));
  }

  void pointAt(Optional<Cell> next) {
    if (next.isEmpty()) {
      place.setValue(Optional.empty());
    }
    if (!next.equals(cell.getValue())) {
      cell.setValue(next);
      board.sheet().say("");
    }
  }

  public Optional<Draft> draft() {
    return draft.getValue();
  }

  boolean busy() {
    return gesture.isPresent();
  }

  void press(Function<Pointer, Optional<Gesture>> beginning, Pointer pointer) {
    cancel();
    board.sheet().chooseHole();
    board.refresh();
    if (board.sheet().editable().isPresent()) {
      gesture = beginning.apply(pointer);
      move(pointer);
    }
  }

  void move(Pointer pointer) {
    gesture.ifPresent(
        moving -> {
          moveTo(pointer.place());
          draft.setValue(Optional.of(moving.to(pointer)));
          board.part().showSourceFeedback(new DraftRequest(draft().orElseThrow()));
        });
  }

  void release(Pointer pointer) {
    board.refresh();
    gesture.map(ending -> ending.releasedAt(pointer)).ifPresent(this::perform);
  }

  /** Makes a draft real, in place of any gesture that is under way. */
  public void perform(Draft finished) {
    cancel();
    HolePart part = board.part();
    Command command = part.getCommand(new DraftRequest(finished));
    part.getViewer().getEditDomain().getCommandStack().execute(command);
  }

  void cancel() {
    if (busy()) {
      gesture = Optional.empty();
      board.part().eraseSourceFeedback(new DraftRequest(draft().orElseThrow()));
      draft.setValue(Optional.empty());
    }
  }
}
