package dev.puttsmith.workbench.help;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.swt.widgets.Shell;

/** Opens the shortcuts dialog. */
public final class ShowShortcutsHandler {
  @Execute
  void run(Shell shell, MApplication application) {
    List<Shortcut> shortcuts = new ArrayList<>(BoundShortcuts.of(application));
    shortcuts.addAll(CanvasShortcuts.all());
    new ShortcutsDialog(shell, shortcuts).open();
  }
}
