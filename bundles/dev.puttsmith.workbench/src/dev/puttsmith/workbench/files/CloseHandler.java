package dev.puttsmith.workbench.files;

import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.core.Workspace;
import org.eclipse.e4.core.di.annotations.CanExecute;
import org.eclipse.e4.core.di.annotations.Execute;

/** Closes the document in front. */
public final class CloseHandler {
  @CanExecute
  boolean possible(WorkbenchSelection selection) {
    return selection.document().getValue().isPresent();
  }

  @Execute
  void run(WorkbenchSelection selection, Workspace workspace) {
    selection.document().getValue().ifPresent(workspace::close);
  }
}
