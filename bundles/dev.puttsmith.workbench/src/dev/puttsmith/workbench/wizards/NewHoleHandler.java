package dev.puttsmith.workbench.wizards;

import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.core.Workspace;
import dev.puttsmith.workbench.widgets.wizards.HoleDraft;
import java.nio.file.Path;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.swt.widgets.Shell;

/** Opens the New Hole wizard. */
public final class NewHoleHandler {
  public static void in(
      Path folder, Shell shell, Workspace workspace, WorkbenchSelection selection) {
    new NewHolePage(workspace, selection, folder).open(shell);
  }

  @Execute
  public void run(Shell shell, Workspace workspace, WorkbenchSelection selection) {
    Path folder =
        HoleDraft.usualFolder(
            workspace.root().getValue(),
            selection.course().getValue(),
            workspace.snapshots().getValue().values());
    in(folder, shell, workspace, selection);
  }
}
