package dev.puttsmith.workbench.plan.board;

import dev.puttsmith.game.Cell;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.plan.editing.EditDraft;
import dev.puttsmith.workbench.plan.editing.PlanGesture;
import dev.puttsmith.workbench.plan.editing.PlanPointer;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.core.databinding.observable.value.IObservableValue;
import org.eclipse.core.databinding.observable.value.WritableValue;
import org.eclipse.gef.commands.Command;

/**
 * Tracks the gesture that is under way, by mouse or by keyboard, and the cell that the user is at.
 */
public final class GestureController {
  private final PlanController controller;
  private final IObservableValue<Optional<Cell>> cell = new WritableValue<>(Optional.empty(), null);
  private final IObservableValue<Optional<EditDraft>> draft =
      new WritableValue<>(Optional.empty(), null);
  private final IObservableValue<Optional<Point>> place =
      new WritableValue<>(Optional.empty(), null);
  private Optional<PlanGesture> gesture = Optional.empty();

  GestureController(PlanController controller) {
    this.controller = controller;
  }

  /** The cell under the mouse or the keyboard's cursor, whichever moved last. */
  public Optional<Cell> cell() {
    return cell.getValue().filter(controller.editContext().map()::contains);
  }

  /** Just where the mouse is, on a hole without a map. */
  public Optional<Point> place() {
    return controller.editContext().map().height() == 0 ? place.getValue() : Optional.empty();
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
      controller.editContext().showStatus("");
    }
  }

  public Optional<EditDraft> draft() {
    return draft.getValue();
  }

  boolean busy() {
    return gesture.isPresent();
  }

  void press(Function<PlanPointer, Optional<PlanGesture>> beginning, PlanPointer pointer) {
    cancel();
    controller.editContext().selectHole();
    controller.refresh();
    if (controller.editContext().editable().isPresent()) {
      gesture = beginning.apply(pointer);
      move(pointer);
    }
  }

  void move(PlanPointer pointer) {
    gesture.ifPresent(
        moving -> {
          moveTo(pointer.place());
          draft.setValue(Optional.of(moving.to(pointer)));
          controller.holeEditPart().showSourceFeedback(new DraftRequest(draft().orElseThrow()));
        });
  }

  void release(PlanPointer pointer) {
    controller.refresh();
    gesture.map(ending -> ending.releasedAt(pointer)).ifPresent(this::perform);
  }

  /** Makes a draft real, in place of any gesture that is under way. */
  public void perform(EditDraft finished) {
    cancel();
    HoleEditPart part = controller.holeEditPart();
    Command command = part.getCommand(new DraftRequest(finished));
    part.getViewer().getEditDomain().getCommandStack().execute(command);
  }

  void cancel() {
    if (busy()) {
      gesture = Optional.empty();
      controller.holeEditPart().eraseSourceFeedback(new DraftRequest(draft().orElseThrow()));
      draft.setValue(Optional.empty());
    }
  }
}
