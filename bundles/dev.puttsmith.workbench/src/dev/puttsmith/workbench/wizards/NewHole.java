package dev.puttsmith.workbench.wizards;

import dev.puttsmith.workbench.session.Selection;
import dev.puttsmith.workbench.session.Workspace;
import java.nio.file.Path;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.swt.widgets.Shell;

/** Opens the New Hole wizard. */
public final class NewHole {
  public static void in(Path folder, Shell shell, Workspace workspace, Selection selection) {
    new NewHolePage(workspace, selection, folder).open(shell);
  }

  @Execute
  void run(Shell shell, Workspace workspace, Selection selection) {
    Path folder =
        HoleDraft.usualFolder(
            workspace.root().getValue(),
            selection.course().getValue(),
            workspace.snapshots().getValue().values());
    in(folder, shell, workspace, selection);
  }
}
