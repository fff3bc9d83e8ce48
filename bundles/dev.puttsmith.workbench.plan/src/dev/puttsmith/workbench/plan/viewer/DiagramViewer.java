package dev.puttsmith.workbench.plan.viewer;

import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.plan.editing.PlanPointer;
import dev.puttsmith.workbench.widgets.UiBinding;
import dev.puttsmith.workbench.widgets.UiTheme;
import dev.puttsmith.workbench.widgets.drawing.MapPicture;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.eclipse.core.databinding.observable.IObservable;
import org.eclipse.core.databinding.observable.sideeffect.ISideEffect;
import org.eclipse.draw2d.FigureCanvas;
import org.eclipse.draw2d.LayeredPane;
import org.eclipse.draw2d.LightweightSystem;
import org.eclipse.draw2d.geometry.PrecisionPoint;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.EditDomain;
import org.eclipse.gef.EditPart;
import org.eclipse.gef.Request;
import org.eclipse.gef.Tool;
import org.eclipse.gef.commands.Command;
import org.eclipse.gef.editparts.FreeformGraphicalRootEditPart;
import org.eclipse.gef.tools.AbstractTool;
import org.eclipse.gef.ui.parts.ScrollingGraphicalViewer;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.widgets.Composite;

/** A viewer with zoom and pan, whose elements and selection follow some observable state. */
public abstract class DiagramViewer extends ScrollingGraphicalViewer {
  private final DiagramModel model = new DiagramModel();
  private final EditDomain domain = new EditDomain();
  private final ZoomController zoomController;
  private final UiTheme look;
  private ISideEffect following;
  private boolean showing;

  protected DiagramViewer(Composite parent, Font font, UiTheme look) {
    this.look = look;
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
    canvas().setFont(font);
    UiBinding.bind(canvas(), () -> look.colour(UiTheme.Role.PAPER), canvas()::setBackground);
  }

  /** Where the mouse is, and what its modifier keys ask for. */
  public abstract PlanPointer pointerOf(AbstractTool.Input input);

  /** Says something in the part's status line; empty text takes it back. */
  public abstract void showStatus(String words);

  protected abstract EditPart createPart(Object element);

  /** The user has selected the part of this element, or none. */
  protected abstract void selected(Optional<Object> element);

  public ZoomController zoomController() {
    return zoomController;
  }

  public UiTheme look() {
    return look;
  }

  public FigureCanvas canvas() {
    return getFigureCanvas();
  }

  /** Keeps some pictures up to date in one of GEF's layers. */
  public void overlay(String layer, Supplier<List<MapPicture>> content) {
    PictureLayer pictureLayer = new PictureLayer();
    getLayerManager().getLayer(layer).add(pictureLayer);
    UiBinding.bind(canvas(), content, pictureLayer::show);
  }

  /** Catches up at once with changes that would be shown shortly, before input builds on them. */
  public void catchUp() {
    following.runIfDirty();
    getLightweightSystem().getUpdateManager().performValidation();
  }

  /** The part that a press at this place, in tiles, would go to. */
  public EditPart partAt(Point place) {
    catchUp();
    Point pixel = zoomController.pixelOf(place);
    return findObjectAt(new PrecisionPoint(pixel.x(), pixel.y()));
  }

  /** The command with which the selected part answers a request, if any. */
  public Optional<Command> commandOfSelection(Request request) {
    catchUp();
    return selectedParts().stream().findFirst().map(part -> part.getCommand(request));
  }

  public void execute(Command command) {
    domain.getCommandStack().execute(command);
  }

  /**
   * Begins to show and to edit. Changes of the state that come together are shown once, so the end
   * of a drag, which takes its feedback away and then writes the same, changes no model.
   *
   * @param written what the text has; a drag ends when that changes under it
   */
  protected final <S> void start(
      DiagramEditPart contents,
      Tool tool,
      IObservable written,
      Supplier<S> state,
      Consumer<S> show) {

    domain.setDefaultTool(tool);
    domain.loadDefaultTool();
    domain.addViewer(this);
    setEditPartFactory(
        (parent, child) -> {
          EditPart part = createPart(((DiagramModel.ElementModel) child).getValue());
          part.setModel(child);
          return part;
        });
    contents.setModel(model);
    setContents(contents);
    addSelectionChangedListener(
        event -> {
          if (!showing) {
            selected(selectedParts().stream().findFirst().map(ElementEditPart::element));
          }
        });
    // The document has the one undo history. A flush also makes GEF's trackers give up, all but
    // the one whose command is running.
    written.addChangeListener(event -> domain.getCommandStack().flush());
    following = ISideEffect.create(state, show);
    canvas().addListener(SWT.Dispose, event -> following.dispose());
  }

  /** Brings the models up to date, and selects the parts of the chosen elements. */
  protected final void show(List<?> elements, Predicate<Object> chosen) {
    showing = true;
    try {
      model.show(elements);
      List<?> parts =
          model.getValue().stream()
              .filter(each -> chosen.test(each.getValue()))
              .map(each -> getEditPartRegistry().get(each))
              .toList();
      if (!parts.equals(getSelectedEditParts())) {
        setSelection(new StructuredSelection(parts));
      }
      selectedParts().forEach(GrippableEditPart::refreshHandles);
    } finally {
      showing = false;
    }
  }

  private List<GrippableEditPart<?>> selectedParts() {
    List<?> parts = getSelectedEditParts();
    return parts.stream().<GrippableEditPart<?>>map(GrippableEditPart.class::cast).toList();
  }

  /** Scrolls by painting anew, not by moving pixels, because notices stay put over the map. */
  private static final class PlanCanvas extends FigureCanvas {
    PlanCanvas(Composite parent, LightweightSystem system) {
      super(parent, SWT.DOUBLE_BUFFERED, system);
      setScrollBarVisibility(ALWAYS);
      // Scroll bars that lie over it would have all of it painted again at each step of their
      // fading.
      setScrollbarsMode(SWT.NONE);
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
