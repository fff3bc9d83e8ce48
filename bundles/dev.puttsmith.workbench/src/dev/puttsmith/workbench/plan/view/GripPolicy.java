package dev.puttsmith.workbench.plan.view;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.eclipse.gef.GraphicalEditPart;
import org.eclipse.gef.editpolicies.SelectionHandlesEditPolicy;

/** Gives a selected edit part a handle for each of its {@link Stud}s. */
public final class GripPolicy extends SelectionHandlesEditPolicy {
  private final Supplier<List<Stud>> studs;
  private final Lens lens;
  private List<GripHandle> shown = List.of();
  private boolean selected;

  public GripPolicy(Supplier<List<Stud>> studs, Lens lens) {
    this.studs = studs;
    this.lens = lens;
  }

  /** After an edit, a thing of another kind may have this one's place in its list. */
  public void refresh() {
    if (selected) {
      List<Stud> now = studs.get();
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
        studs.get().stream()
            .map(stud -> new GripHandle((GraphicalEditPart) getHost(), lens, stud))
            .toList();
    return shown;
  }

  @Override
  protected void hideSelection() {
    super.hideSelection();
    selected = false;
  }
}
