package dev.puttsmith.workbench.files;

import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.swt.widgets.Shell;

/** Closes the main window as its own button does, which asks about unsaved work. */
public final class QuitHandler {
  @Execute
  void run(MApplication application) {
    ((Shell) application.getChildren().get(0).getWidget()).close();
  }
}
