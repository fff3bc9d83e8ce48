package dev.puttsmith.workbench.plan.board;

import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.gef.editpolicies.SelectionHandlesEditPolicy;

/** Gives the selected device a handle for each of its grips. */
final class GripPolicy extends SelectionHandlesEditPolicy {
  private List<GripHandle> shown = List.of();

  /** After an edit, a device of another kind may have this one's place in the list. */
  void refresh() {
    if (shown.isEmpty() || shown.size() == part().grips().size()) {
      shown.forEach(GripHandle::refresh);
    } else {
      addSelectionHandles();
    }
  }

  @Override
  protected List<GripHandle> createSelectionHandles() {
    shown =
        IntStream.range(0, part().grips().size())
            .mapToObj(grip -> new GripHandle(part(), grip))
            .toList();
    return shown;
  }

  @Override
  protected void hideSelection() {
    super.hideSelection();
    shown = List.of();
  }

  private DevicePart part() {
    return (DevicePart) getHost();
  }
}
