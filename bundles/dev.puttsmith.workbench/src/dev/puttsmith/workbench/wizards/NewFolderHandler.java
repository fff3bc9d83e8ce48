package dev.puttsmith.workbench.wizards;

import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.core.Workspace;
import dev.puttsmith.workbench.project.ProjectFileActions;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.swt.widgets.Shell;

/** Makes a folder in the project's folder. */
public final class NewFolderHandler {
  @Execute
  void run(Shell shell, Workspace workspace, WorkbenchSelection selection) {
    new ProjectFileActions(shell, workspace, selection).newFolder(workspace.root().getValue());
  }
}
