package dev.puttsmith.workbench.plan.board;

import dev.puttsmith.workbench.plan.editing.Area;
import dev.puttsmith.workbench.plan.editing.Gesture;
import dev.puttsmith.workbench.plan.editing.Pointer;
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
  private final Board board;
  private final Function<Pointer, Optional<Gesture>> beginning;

  GestureTracker(Board board, Function<Pointer, Optional<Gesture>> beginning) {
    this.board = board;
    this.beginning = beginning;
  }

  @Override
  protected String getCommandName() {
    return "gesture";
  }

  @Override
  protected boolean handleButtonDown(int button) {
    if (button == 1 && stateTransition(STATE_INITIAL, STATE_DRAG_IN_PROGRESS)) {
      board.hand().press(beginning, pointer());
    }
    return true;
  }

  @Override
  protected boolean handleDrag() {
    if (isInState(STATE_DRAG_IN_PROGRESS)) {
      if (!board.sheet().hasLanes()) {
        board.lens().reveal(Area.of(board.hole().map()).clamp(pointer().cell()));
      }
      board.hand().move(pointer());
    }
    return true;
  }

  @Override
  protected boolean handleButtonUp(int button) {
    if (button == 1 && stateTransition(STATE_DRAG_IN_PROGRESS, STATE_TERMINAL)) {
      board.hand().release(pointer());
    }
    return true;
  }

  /** GEF drops a tracker when Escape is pressed or the keyboard goes elsewhere. */
  @Override
  public void deactivate() {
    if (isInState(STATE_DRAG_IN_PROGRESS)) {
      board.hand().cancel();
    }
    super.deactivate();
  }

  private Pointer pointer() {
    return new Pointer(
        board.lens().placeAt(getLocation().x, getLocation().y),
        getCurrentInput().isShiftKeyDown(),
        board.sheet().kit().snap() != getCurrentInput().isModKeyDown(SWT.MOD1),
        board.sheet().hasLanes());
  }
}
