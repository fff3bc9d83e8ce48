package dev.puttsmith.workbench.plan.view;

import dev.puttsmith.workbench.widgets.UiBinding;
import dev.puttsmith.workbench.widgets.drawing.MapPicture;
import java.util.List;
import java.util.function.Supplier;
import org.eclipse.draw2d.FigureCanvas;
import org.eclipse.draw2d.LayeredPane;
import org.eclipse.draw2d.LightweightSystem;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.EditDomain;
import org.eclipse.gef.Request;
import org.eclipse.gef.Tool;
import org.eclipse.gef.commands.Command;
import org.eclipse.gef.commands.CommandStack;
import org.eclipse.gef.editparts.FreeformGraphicalRootEditPart;
import org.eclipse.gef.editparts.LayerManager;
import org.eclipse.gef.ui.parts.ScrollingGraphicalViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;

/** GEF's scrolling viewer, on a canvas that paints only when the system asks it to. */
public final class PlanViewer extends ScrollingGraphicalViewer {
  private final ZoomController zoomController;

  public PlanViewer(Composite parent) {
    PlanScalableLayer scalableLayer = new PlanScalableLayer();
    setControl(new PlanCanvas(parent, getLightweightSystem()));
    setRootEditPart(
        new FreeformGraphicalRootEditPart() {
          @Override
          protected void createLayers(LayeredPane layers) {
            layers.add(scalableLayer, PlanScalableLayer.class);
            super.createLayers(layers);
          }

          /** A press where no figure is drawn, as on a lane, is for the contents too. */
          @Override
          public DragTracker getDragTracker(Request request) {
            return getContents().getDragTracker(request);
          }
        });
    zoomController = new ZoomController(canvas(), scalableLayer);
  }

  public ZoomController zoomController() {
    return zoomController;
  }

  /** The document has the one undo history, so GEF's stack runs commands and forgets them. */
  public void use(Tool tool) {
    EditDomain domain = new EditDomain();
    domain.setCommandStack(
        new CommandStack() {
          @Override
          public void execute(Command command) {
            command.execute();
          }
        });
    domain.setDefaultTool(tool);
    domain.loadDefaultTool();
    domain.addViewer(this);
  }

  /** Keeps some pictures up to date in one of GEF's layers. */
  public void show(String layer, Supplier<List<MapPicture>> content) {
    PictureLayer pictureLayer = new PictureLayer();
    ((LayerManager) getRootEditPart()).getLayer(layer).add(pictureLayer);
    UiBinding.bind(canvas(), content, pictureLayer::show);
  }

  public FigureCanvas canvas() {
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
