package dev.puttsmith.workbench.wizards;

import dev.puttsmith.workbench.session.Selection;
import dev.puttsmith.workbench.session.Workspace;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.swt.widgets.Shell;

/** Opens the New Project wizard. */
public final class NewProject {
  @Execute
  void run(Shell shell, Workspace workspace, Selection selection) {
    new NewProjectPage(workspace, selection).open(shell);
  }
}
