package dev.puttsmith.workbench.plan.board;

import dev.puttsmith.workbench.plan.editing.CellArea;
import dev.puttsmith.workbench.plan.editing.PlanGesture;
import dev.puttsmith.workbench.plan.editing.PlanPointer;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.tools.AbstractTool;
import org.eclipse.swt.SWT;

/**
 * Follows one drag of the mouse. Unlike GEF's own trackers it answers to the press itself, since a
 * click must paint.
 */
final class GestureTracker extends AbstractTool implements DragTracker {
  private final PlanController controller;
  private final Function<PlanPointer, Optional<PlanGesture>> beginning;

  GestureTracker(
      PlanController controller, Function<PlanPointer, Optional<PlanGesture>> beginning) {
    this.controller = controller;
    this.beginning = beginning;
  }

  @Override
  protected String getCommandName() {
    return "gesture";
  }

  @Override
  protected boolean handleButtonDown(int button) {
    if (button == 1 && stateTransition(STATE_INITIAL, STATE_DRAG_IN_PROGRESS)) {
      controller.gestures().press(beginning, pointer());
    }
    return true;
  }

  @Override
  protected boolean handleDrag() {
    if (isInState(STATE_DRAG_IN_PROGRESS)) {
      if (!controller.editContext().hasLanes()) {
        controller
            .zoomController()
            .reveal(CellArea.of(controller.hole().map()).clamp(pointer().cell()));
      }
      controller.gestures().move(pointer());
    }
    return true;
  }

  @Override
  protected boolean handleButtonUp(int button) {
    if (button == 1 && stateTransition(STATE_DRAG_IN_PROGRESS, STATE_TERMINAL)) {
      controller.gestures().release(pointer());
    }
    return true;
  }

  /** GEF drops a tracker when Escape is pressed or the keyboard goes elsewhere. */
  @Override
  public void deactivate() {
    if (isInState(STATE_DRAG_IN_PROGRESS)) {
      controller.gestures().cancel();
    }
    super.deactivate();
  }

  private PlanPointer pointer() {
    return new PlanPointer(
        controller.zoomController().placeAt(getLocation().x, getLocation().y),
        getCurrentInput().isShiftKeyDown(),
        controller.editContext().palette().snap() != getCurrentInput().isModKeyDown(SWT.MOD1),
        controller.editContext().hasLanes());
  }
}
