package dev.puttsmith.workbench.help;

import dev.puttsmith.workbench.core.StatusNotices;
import dev.puttsmith.workbench.core.UserFolders;
import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.core.Workspace;
import dev.puttsmith.workbench.core.start.ExampleInstaller;
import dev.puttsmith.workbench.files.ExampleMenu;
import dev.puttsmith.workbench.widgets.UiTheme;
import dev.puttsmith.workbench.wizards.NewProjectHandler;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.swt.widgets.Shell;

/** Shows the welcome. */
public final class WelcomeHandler {
  @Execute
  void run(
      MApplication application,
      Workspace workspace,
      WorkbenchSelection selection,
      UserFolders folders,
      UiTheme look,
      StatusNotices notices) {
    if (!(application.getChildren().get(0).getWidget() instanceof Shell shell)) {
      return;
    }
    ExampleInstaller examples = ExampleInstaller.of(folders);
    new WelcomeDialog(
            shell,
            look,
            examples.installed(),
            example ->
                new ExampleMenu.OpenExampleHandler(examples, example).run(workspace, notices),
            starter -> NewProjectHandler.from(starter, shell, workspace, selection),
            () -> new ManualHandler().run(folders, notices))
        .open();
  }
}
