package dev.puttsmith.workbench.editing;

import dev.puttsmith.workbench.core.GolfDocument;
import dev.puttsmith.workbench.core.WorkbenchSelection;
import org.eclipse.e4.core.di.annotations.CanExecute;
import org.eclipse.e4.core.di.annotations.Execute;

/** Makes the last undone change again. */
public final class RedoHandler {
  @CanExecute
  boolean possible(WorkbenchSelection selection) {
    return selection.document().getValue().filter(GolfDocument::canRedo).isPresent();
  }

  @Execute
  void run(WorkbenchSelection selection) {
    selection.document().getValue().ifPresent(GolfDocument::redo);
  }
}
