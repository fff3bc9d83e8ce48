package dev.puttsmith.workbench.files;

import dev.puttsmith.workbench.core.SettingsStore;
import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.core.Workspace;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;

/** Opens files beside those of the project, wherever they are. */
public final class OpenFileHandler {
  @Execute
  void run(Shell shell, Workspace workspace, WorkbenchSelection selection, SettingsStore settings) {
    FileDialog dialog = new FileDialog(shell, SWT.OPEN);
    dialog.setText("Open File");
    dialog.setFilterNames(new String[] {"Golf files"});
    dialog.setFilterExtensions(new String[] {"*.golf"});
    dialog.setFilterPath(workspace.root().getValue().toString());
    Optional.ofNullable(dialog.open())
        .map(Path::of)
        .ifPresent(
            file -> {
              new RecentPaths(settings).add(file);
              selection.reveal(file);
            });
  }
}
