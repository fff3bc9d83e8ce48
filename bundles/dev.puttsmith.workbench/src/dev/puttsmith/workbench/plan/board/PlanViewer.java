package dev.puttsmith.workbench.plan.board;

import org.eclipse.draw2d.FigureCanvas;
import org.eclipse.draw2d.LayeredPane;
import org.eclipse.draw2d.LightweightSystem;
import org.eclipse.gef.editparts.FreeformGraphicalRootEditPart;
import org.eclipse.gef.ui.parts.ScrollingGraphicalViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;

/** GEF's scrolling viewer, on a canvas that paints only when the system asks it to. */
final class PlanViewer extends ScrollingGraphicalViewer {
  PlanViewer(Composite parent, Paper paper) {
    setControl(new PlanCanvas(parent, getLightweightSystem()));
    setRootEditPart(
        new FreeformGraphicalRootEditPart() {
          @Override
          protected void createLayers(LayeredPane layers) {
            layers.add(paper, Paper.class);
            super.createLayers(layers);
          }
        });
  }

  FigureCanvas canvas() {
    return getFigureCanvas();
  }

  /** Scrolls by painting anew, not by moving pixels, because notices stay put over the map. */
  private static final class PlanCanvas extends FigureCanvas {
    PlanCanvas(Composite parent, LightweightSystem system) {
      super(parent, SWT.DOUBLE_BUFFERED, system);
      setScrollBarVisibility(ALWAYS);
    }

    @Override
    public void scrollToX(int x) {
      getViewport().setHorizontalLocation(x);
    }

    @Override
    public void scrollToY(int y) {
      getViewport().setVerticalLocation(y);
    }
  }
}
