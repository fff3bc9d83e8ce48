package dev.puttsmith.workbench.files;

import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.core.Workspace;
import dev.puttsmith.workbench.project.ProjectFileActions;
import org.eclipse.e4.core.di.annotations.CanExecute;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.swt.widgets.Shell;

/** Saves the document in front as a new file. */
public final class SaveAsHandler {
  @CanExecute
  boolean possible(WorkbenchSelection selection) {
    return selection.document().getValue().isPresent();
  }

  @Execute
  void run(Shell shell, WorkbenchSelection selection, Workspace workspace) {
    selection
        .document()
        .getValue()
        .ifPresent(new ProjectFileActions(shell, workspace, selection)::saveAs);
  }
}
