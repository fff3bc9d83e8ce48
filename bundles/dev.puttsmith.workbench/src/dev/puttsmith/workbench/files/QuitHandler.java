package dev.puttsmith.workbench.files;

import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.swt.widgets.Shell;

/** Closes the window as its own button does, which asks about unsaved work. */
public final class QuitHandler {
  @Execute
  void run(Shell shell) {
    shell.close();
  }
}
