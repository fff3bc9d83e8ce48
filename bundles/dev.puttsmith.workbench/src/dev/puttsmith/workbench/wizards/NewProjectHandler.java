package dev.puttsmith.workbench.wizards;

import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.core.Workspace;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.swt.widgets.Shell;

/** Opens the New Project wizard. */
public final class NewProjectHandler {
  @Execute
  void run(Shell shell, Workspace workspace, WorkbenchSelection selection) {
    new NewProjectPage(workspace, selection).open(shell);
  }
}
