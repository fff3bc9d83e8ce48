package dev.puttsmith.workbench.plan.site;

import dev.puttsmith.workbench.plan.editing.PlanPointer;
import dev.puttsmith.workbench.plan.viewer.DiagramTool;
import org.eclipse.draw2d.Cursors;
import org.eclipse.swt.graphics.Cursor;

/** Hands clicks to the pen while that holds a tool, and otherwise selects and drags. */
final class SiteTool extends DiagramTool {
  /** A click within so many pixels of a point is on it. */
  private static final double REACH = 5;

  private final SiteViewer viewer;

  SiteTool(SiteViewer viewer) {
    this.viewer = viewer;
  }

  @Override
  protected boolean handleButtonDown(int button) {
    if (button != 1 || !isDrawing()) {
      return super.handleButtonDown(button);
    }
    viewer.canvas().setFocus();
    PlanPointer pointer = viewer.pointerOf(getCurrentInput());
    viewer
        .pen()
        .click(pointer.place(), pointer.snap(), REACH / viewer.zoomController().grid().size());
    return true;
  }

  @Override
  protected boolean handleMove() {
    if (!isDrawing()) {
      return super.handleMove();
    }
    PlanPointer pointer = viewer.pointerOf(getCurrentInput());
    viewer.pen().hover(pointer.place(), pointer.snap());
    refreshCursor();
    return true;
  }

  @Override
  protected Cursor calculateCursor() {
    return isDrawing() ? Cursors.CROSS : super.calculateCursor();
  }

  private boolean isDrawing() {
    return viewer.pen().tool().isPresent() && isInState(STATE_INITIAL);
  }
}
