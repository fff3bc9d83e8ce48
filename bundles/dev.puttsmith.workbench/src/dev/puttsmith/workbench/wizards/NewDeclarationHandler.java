package dev.puttsmith.workbench.wizards;

import dev.puttsmith.dsl.StarterText;
import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.core.Workspace;
import dev.puttsmith.workbench.widgets.wizards.NewDeclarationPage;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.swt.widgets.Shell;

/** Opens the wizard for a tile, an entity, a theme, a run or any other declaration. */
public final class NewDeclarationHandler {
  @Execute
  void run(Shell shell, Workspace workspace, WorkbenchSelection selection) {
    NewDeclarationPage.of(workspace, selection, StarterText.DECLARATIONS).open(shell);
  }
}
