package dev.puttsmith.workbench.plan.viewer;

import java.util.List;
import org.eclipse.core.databinding.observable.IChangeListener;
import org.eclipse.core.databinding.observable.IObservable;
import org.eclipse.core.databinding.observable.value.IObservableValue;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.Request;
import org.eclipse.gef.editparts.AbstractGraphicalEditPart;

/** Shows the element in its model, and refreshes when that, the zoom or the theme changes. */
public abstract class ElementEditPart<T> extends AbstractGraphicalEditPart {
  private final IChangeListener refresher = event -> refresh();

  @SuppressWarnings("unchecked") // The viewer chooses the part by the class of the element.
  public final T element() {
    return ((IObservableValue<T>) getModel()).getValue();
  }

  @Override
  public DiagramViewer getViewer() {
    return (DiagramViewer) super.getViewer();
  }

  @Override
  public void activate() {
    super.activate();
    sources().forEach(source -> source.addChangeListener(refresher));
  }

  @Override
  public void deactivate() {
    sources().forEach(source -> source.removeChangeListener(refresher));
    super.deactivate();
  }

  /** A press on something that cannot be held is one on the ground. */
  @Override
  public DragTracker getDragTracker(Request request) {
    return getParent().getDragTracker(request);
  }

  @Override
  protected void createEditPolicies() {
    // What is only to be looked at has none.
  }

  protected final PixelGrid grid() {
    return getViewer().zoomController().grid();
  }

  private List<IObservable> sources() {
    return List.of(
        (IObservable) getModel(),
        getViewer().zoomController().observeGrid(),
        getViewer().look().dark());
  }
}
