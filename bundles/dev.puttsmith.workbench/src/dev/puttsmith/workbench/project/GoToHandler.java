package dev.puttsmith.workbench.project;

import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.core.Workspace;
import dev.puttsmith.workbench.widgets.UiTheme;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.swt.widgets.Shell;

/** Goes to anything in the project by its name. */
public final class GoToHandler {
  @Execute
  void run(Shell shell, Workspace workspace, WorkbenchSelection selection, UiTheme look) {
    new GoToDialog(
            shell,
            () ->
                ProjectSymbol.allOf(
                    workspace.root().getValue(), workspace.snapshots().getValue().values()),
            look)
        .ask()
        .ifPresent(symbol -> selection.reveal(symbol.file(), symbol.span()));
  }
}
