package dev.puttsmith.workbench.plan.view;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.eclipse.gef.GraphicalEditPart;
import org.eclipse.gef.editpolicies.SelectionHandlesEditPolicy;

/** Gives a selected edit part a handle for each of its {@link GripSpec}s. */
public final class GripEditPolicy extends SelectionHandlesEditPolicy {
  private final Supplier<List<GripSpec>> gripSpecs;
  private final ZoomController zoomController;
  private List<GripHandle> shown = List.of();
  private boolean selected;

  public GripEditPolicy(Supplier<List<GripSpec>> studs, ZoomController zoomController) {
    this.gripSpecs = studs;
    this.zoomController = zoomController;
  }

  /** After an edit, a thing of another kind may have this one's place in its list. */
  public void refresh() {
    if (selected) {
      List<GripSpec> now = gripSpecs.get();
      if (now.size() == shown.size()) {
        IntStream.range(0, now.size()).forEach(index -> shown.get(index).show(now.get(index)));
      } else {
        addSelectionHandles();
      }
    }
  }

  @Override
  protected List<GripHandle> createSelectionHandles() {
    selected = true;
    shown =
        gripSpecs.get().stream()
            .map(spec -> new GripHandle((GraphicalEditPart) getHost(), zoomController, spec))
            .toList();
    return shown;
  }

  @Override
  protected void hideSelection() {
    super.hideSelection();
    selected = false;
  }
}
