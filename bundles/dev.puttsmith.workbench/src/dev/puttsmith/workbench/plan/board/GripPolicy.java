package dev.puttsmith.workbench.plan.board;

import dev.puttsmith.workbench.plan.editing.Grip;
import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.gef.editpolicies.SelectionHandlesEditPolicy;

/** Gives the selected device a handle for each of its grips. */
final class GripPolicy extends SelectionHandlesEditPolicy {
  private List<GripHandle> shown = List.of();

  void refresh() {
    shown.forEach(GripHandle::revalidate);
  }

  @Override
  protected List<GripHandle> createSelectionHandles() {
    DevicePart part = (DevicePart) getHost();
    shown =
        IntStream.range(0, Grip.of(part.device()).size())
            .mapToObj(grip -> new GripHandle(part, grip))
            .toList();
    return shown;
  }
}
