package dev.puttsmith.workbench.plan.site;

import dev.puttsmith.workbench.plan.editing.PlanPointer;
import dev.puttsmith.workbench.plan.viewer.DiagramEditPart;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.Request;
import org.eclipse.gef.tools.DeselectAllTracker;

/** The site view's contents. A press on the lawn selects nothing. */
final class SiteEditPart extends DiagramEditPart {
  @Override
  public DragTracker getDragTracker(Request request) {
    return new DeselectAllTracker(this);
  }

  @Override
  protected double gridStep() {
    return ((SiteViewer) getViewer())
        .context()
        .written()
        .map(SiteArrangement::gridStep)
        .orElse(PlanPointer.FINE);
  }
}
