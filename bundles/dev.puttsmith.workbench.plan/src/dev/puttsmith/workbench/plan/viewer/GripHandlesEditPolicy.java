package dev.puttsmith.workbench.plan.viewer;

import dev.puttsmith.workbench.plan.grips.Grip;
import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.gef.editpolicies.SelectionHandlesEditPolicy;

/** Gives a selected edit part a handle for each of its grips. */
final class GripHandlesEditPolicy extends SelectionHandlesEditPolicy {
  private List<GripHandle> shown = List.of();

  /** A grip belongs to one version of the hole, so handles get new ones after every change. */
  void refresh() {
    List<? extends Grip<?>> grips = host().grips();
    if (grips.size() == shown.size()) {
      IntStream.range(0, grips.size()).forEach(index -> shown.get(index).show(grips.get(index)));
    } else {
      addSelectionHandles();
    }
  }

  @Override
  protected List<GripHandle> createSelectionHandles() {
    shown = host().grips().stream().map(grip -> new GripHandle(host(), grip)).toList();
    return shown;
  }

  private GrippableEditPart<?> host() {
    return (GrippableEditPart<?>) getHost();
  }
}
