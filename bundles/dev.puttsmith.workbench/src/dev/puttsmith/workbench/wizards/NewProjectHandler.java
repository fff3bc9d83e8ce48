package dev.puttsmith.workbench.wizards;

import dev.puttsmith.dsl.ProjectStarter;
import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.core.Workspace;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.swt.widgets.Shell;

/** Opens the New Project wizard. */
public final class NewProjectHandler {
  public static void from(
      ProjectStarter starter, Shell shell, Workspace workspace, WorkbenchSelection selection) {
    new NewProjectPage(workspace, selection, starter).open(shell);
  }

  @Execute
  void run(Shell shell, Workspace workspace, WorkbenchSelection selection) {
    from(ProjectStarter.ARCADE, shell, workspace, selection);
  }
}
