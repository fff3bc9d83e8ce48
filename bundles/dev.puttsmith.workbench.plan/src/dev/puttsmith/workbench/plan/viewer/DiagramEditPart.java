package dev.puttsmith.workbench.plan.viewer;

import java.util.List;
import org.eclipse.draw2d.FreeformLayer;
import org.eclipse.draw2d.IFigure;
import org.eclipse.gef.SnapToHelper;

/** The contents of a viewer, with a child for each element. */
public abstract class DiagramEditPart extends ElementEditPart<List<?>> {
  /** The step to which dragged places snap. */
  protected abstract double gridStep();

  @Override
  @SuppressWarnings("rawtypes") // GEF has no generics.
  public Object getAdapter(Class key) {
    return key == SnapToHelper.class
        ? new PlaceSnapper(getViewer().zoomController(), gridStep())
        : super.getAdapter(key);
  }

  @Override
  protected IFigure createFigure() {
    return new FreeformLayer();
  }

  @Override
  protected List<?> getModelChildren() {
    return element();
  }
}
