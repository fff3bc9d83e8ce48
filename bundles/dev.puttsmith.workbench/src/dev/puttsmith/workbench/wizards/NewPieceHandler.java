package dev.puttsmith.workbench.wizards;

import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.core.Workspace;
import java.nio.file.Path;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.swt.widgets.Shell;

/** Opens the New Piece wizard. */
public final class NewPieceHandler {
  public static void in(
      Path folder, Shell shell, Workspace workspace, WorkbenchSelection selection) {
    new NewPiecePage(workspace, selection, folder).open(shell);
  }

  @Execute
  void run(Shell shell, Workspace workspace, WorkbenchSelection selection) {
    in(
        PieceDraft.usualFolder(workspace.root().getValue(), workspace.pieces()),
        shell,
        workspace,
        selection);
  }
}
