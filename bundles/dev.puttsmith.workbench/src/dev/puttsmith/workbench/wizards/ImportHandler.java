package dev.puttsmith.workbench.wizards;

import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.core.Workspace;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.swt.widgets.Shell;

/** Opens the Import from Tiled wizard. */
public final class ImportHandler {
  @Execute
  void run(Shell shell, Workspace workspace, WorkbenchSelection selection) {
    new ImportPage(workspace, selection).open(shell);
  }
}
