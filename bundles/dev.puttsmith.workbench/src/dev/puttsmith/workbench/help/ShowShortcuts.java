package dev.puttsmith.workbench.help;

import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.swt.widgets.Shell;

/** Opens the sheet of shortcuts. */
public final class ShowShortcuts {
  @Execute
  void run(Shell shell, MApplication application) {
    new ShortcutSheet(shell, BoundKeys.of(application)).open();
  }
}
