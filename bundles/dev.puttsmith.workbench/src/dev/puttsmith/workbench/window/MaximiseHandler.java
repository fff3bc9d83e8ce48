package dev.puttsmith.workbench.window;

import org.eclipse.e4.core.di.annotations.CanExecute;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.e4.ui.workbench.modeling.EPartService;

/** Gives the whole window to the active part's pane, or restores the layout. */
public final class MaximiseHandler {
  @CanExecute
  boolean possible(EPartService parts) {
    return parts.getActivePart() != null;
  }

  @Execute
  void run(EPartService parts, PaneManager panes) {
    panes.toggleMaximised(parts.getActivePart().getParent());
  }
}
