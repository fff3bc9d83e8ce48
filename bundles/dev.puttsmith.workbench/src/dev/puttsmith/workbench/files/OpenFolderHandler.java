package dev.puttsmith.workbench.files;

import dev.puttsmith.workbench.core.Workspace;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.Shell;

/** Switches to the project in another folder. */
public final class OpenFolderHandler {
  @Execute
  void run(Shell shell, Workspace workspace) {
    DirectoryDialog dialog = new DirectoryDialog(shell);
    dialog.setText("Open Folder");
    dialog.setFilterPath(workspace.root().getValue().toString());
    Optional.ofNullable(dialog.open()).map(Path::of).ifPresent(workspace::openProject);
  }
}
