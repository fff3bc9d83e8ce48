package dev.puttsmith.workbench.wizards;

import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.core.Workspace;
import dev.puttsmith.workbench.project.ProjectFileActions;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.swt.widgets.Shell;

/** Makes an empty file in the project's folder. */
public final class NewFileHandler {
  @Execute
  void run(Shell shell, Workspace workspace, WorkbenchSelection selection) {
    new ProjectFileActions(shell, workspace, selection).newFile(workspace.root().getValue());
  }
}
