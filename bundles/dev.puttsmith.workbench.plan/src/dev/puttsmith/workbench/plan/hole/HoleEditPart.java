package dev.puttsmith.workbench.plan.hole;

import dev.puttsmith.workbench.plan.editing.PlanPointer;
import dev.puttsmith.workbench.plan.viewer.DiagramEditPart;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.EditPolicy;
import org.eclipse.gef.Request;

/** The plan's contents. A press that no element takes paints, draws or selects cells. */
final class HoleEditPart extends DiagramEditPart {
  private final HoleViewer viewer;

  HoleEditPart(HoleViewer viewer) {
    this.viewer = viewer;
  }

  @Override
  public DragTracker getDragTracker(Request request) {
    if (!viewer.context().isEditable()) {
      return null;
    }
    return switch (viewer.context().palette().tool()) {
      case SELECT -> new CellMarqueeTracker(viewer);
      case BRUSH, LINE, RECTANGLE, FILL, ERASER -> new BrushTracker(viewer);
      case DEVICE, SLOPE, TERRACE, CLEARING, PEN, ARC, CIRCLE, BOX -> new DrawingTracker(viewer);
      case PICKER -> null;
    };
  }

  @Override
  protected void createEditPolicies() {
    installEditPolicy(EditPolicy.CONTAINER_ROLE, new HoleEditPolicy(viewer.context()));
  }

  @Override
  protected double gridStep() {
    return viewer.context().hasLanes() ? PlanPointer.FINE : PlanPointer.HALF_TILE;
  }
}
