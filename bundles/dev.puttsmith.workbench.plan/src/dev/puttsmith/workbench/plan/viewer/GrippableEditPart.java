package dev.puttsmith.workbench.plan.viewer;

import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.plan.grips.Grip;
import java.util.List;
import java.util.Optional;
import org.eclipse.draw2d.IFigure;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.EditPolicy;
import org.eclipse.gef.Request;

/** A part that is selected by a press, and changed by pulling it or one of its handles. */
public abstract class GrippableEditPart<T> extends ElementEditPart<T> {
  private final GripHandlesEditPolicy handles = new GripHandlesEditPolicy();

  /** Whether a press at this place, in tiles, takes hold of it with the tool in hand. */
  protected abstract boolean isHeldAt(Point place);

  /** What a drag from that place pulls. */
  protected abstract Optional<? extends Grip<?>> bodyGrip(Point press);

  /** Those that get a handle while it is selected. */
  protected List<? extends Grip<?>> grips() {
    return List.of();
  }

  /**
   * Joins or leaves the selection, for a press with Shift. False if it is only ever selected alone.
   */
  protected boolean toggleSelected() {
    return false;
  }

  @Override
  public DragTracker getDragTracker(Request request) {
    return new GripTracker(this, REQ_MOVE, this::bodyGrip);
  }

  /** Some show their selection in their own picture. */
  @Override
  public void setSelected(int state) {
    super.setSelected(state);
    if (isActive()) {
      refreshVisuals();
    }
  }

  @Override
  public PictureFigure getFigure() {
    return (PictureFigure) super.getFigure();
  }

  @Override
  protected IFigure createFigure() {
    return new PictureFigure() {
      @Override
      public boolean containsPoint(int x, int y) {
        return isHeldAt(grid().placeAt(x, y));
      }
    };
  }

  @Override
  protected void createEditPolicies() {
    installEditPolicy(EditPolicy.SELECTION_FEEDBACK_ROLE, handles);
  }

  void refreshHandles() {
    handles.refresh();
  }
}
