package dev.puttsmith.workbench.plan.hole;

import org.eclipse.draw2d.Cursors;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.Request;
import org.eclipse.gef.tools.CreationTool;
import org.eclipse.swt.events.KeyEvent;

/**
 * GEF's creation tool, for the length of one drag. The plan's own tool stays active, so that what
 * is already there can be taken hold of between two placings.
 */
final class DrawingTracker extends CreationTool implements DragTracker {
  private final HoleViewer viewer;

  DrawingTracker(HoleViewer viewer) {
    this.viewer = viewer;
    setDefaultCursor(Cursors.CROSS);
  }

  @Override
  protected Request createTargetRequest() {
    return new DrawingRequest(viewer, viewer.pointerOf(getCurrentInput()));
  }

  @Override
  protected void updateTargetRequest() {
    ((DrawingRequest) getTargetRequest()).dragTo(viewer.pointerOf(getCurrentInput()));
  }

  /** What a click would place is shown from the press on. */
  @Override
  protected boolean handleButtonDown(int button) {
    setTargetEditPart(viewer.getContents());
    return super.handleButtonDown(button) && handleDragStarted() && handleDragInProgress();
  }

  @Override
  protected boolean movedPastThreshold() {
    return true;
  }

  @Override
  protected boolean handleKeyDown(KeyEvent event) {
    return false;
  }

  @Override
  protected void handleFinished() {
    // The plan's tool drops its tracker.
  }
}
