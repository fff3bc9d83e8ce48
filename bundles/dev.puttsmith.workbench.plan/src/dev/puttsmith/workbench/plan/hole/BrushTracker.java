package dev.puttsmith.workbench.plan.hole;

import java.util.List;
import org.eclipse.gef.EditPart;
import org.eclipse.gef.Request;
import org.eclipse.gef.commands.Command;
import org.eclipse.gef.tools.SimpleDragTracker;

/** Follows a stroke. Unlike GEF's trackers it begins with the press, since a click must paint. */
final class BrushTracker extends SimpleDragTracker {
  private final HoleViewer viewer;

  BrushTracker(HoleViewer viewer) {
    this.viewer = viewer;
  }

  @Override
  protected String getCommandName() {
    return BrushRequest.REQ_PAINT;
  }

  @Override
  protected List<EditPart> createOperationSet() {
    return List.of(viewer.getContents());
  }

  @Override
  protected Request createSourceRequest() {
    return new BrushRequest(viewer.context(), viewer.pointerOf(getCurrentInput()));
  }

  @Override
  protected void updateSourceRequest() {
    ((BrushRequest) getSourceRequest()).dragTo(viewer.pointerOf(getCurrentInput()));
  }

  @Override
  protected Command getCommand() {
    return viewer.getContents().getCommand(getSourceRequest());
  }

  @Override
  protected boolean handleButtonDown(int button) {
    return super.handleButtonDown(button) && handleDragStarted() && handleDragInProgress();
  }

  @Override
  protected boolean movedPastThreshold() {
    return true;
  }
}
