package dev.puttsmith.workbench.plan.hole;

import dev.puttsmith.game.Cell;
import dev.puttsmith.workbench.plan.editing.ToolKind;
import dev.puttsmith.workbench.plan.viewer.DiagramTool;
import java.util.Optional;
import org.eclipse.gef.tools.ResizeTracker;

/** Adds what only the plan has: the cursor, the picker, and scrolling along with a drag. */
final class PlanTool extends DiagramTool {
  private final HoleViewer viewer;
  private final PlanEditContext context;
  private final PlanKeyHandler keys;

  PlanTool(HoleViewer viewer, PlanKeyHandler keys) {
    this.viewer = viewer;
    this.keys = keys;
    context = viewer.context();
  }

  @Override
  protected boolean handleButtonDown(int button) {
    if (isInState(STATE_INITIAL) && button != 2) {
      boolean cancelled = keys.cancel();
      followMouse();
      context.turnToHole();
      if (button == 1 ? context.palette().tool() == ToolKind.PICKER : button == 3 && !cancelled) {
        context.pickTile();
        return true;
      }
    }
    return super.handleButtonDown(button);
  }

  /** The tracker of the map's edge counts pixels of the view, which must keep still for it. */
  @Override
  protected boolean handleDrag() {
    if (getDragTracker() != null) {
      followMouse();
      if (!context.isUnconfined() && !(getDragTracker() instanceof ResizeTracker)) {
        Cell cell = viewer.pointerOf(getCurrentInput()).cell();
        viewer.zoomController().reveal(context.mapArea().clamp(cell));
      }
    }
    return super.handleDrag();
  }

  @Override
  protected boolean handleMove() {
    followMouse();
    return super.handleMove();
  }

  @Override
  protected boolean handleViewerExited() {
    if (context.draft().isEmpty()) {
      context.cursor().moveTo(Optional.empty());
    }
    return super.handleViewerExited();
  }

  @Override
  protected boolean handleFocusLost() {
    keys.cancel();
    return super.handleFocusLost();
  }

  private void followMouse() {
    context.cursor().moveTo(Optional.of(viewer.zoomController().placeAt(getLocation())));
  }
}
