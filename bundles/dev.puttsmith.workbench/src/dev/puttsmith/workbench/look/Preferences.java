package dev.puttsmith.workbench.look;

import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.widgets.Shell;

/** Opens the preferences. */
public final class Preferences {
  @Execute
  void run(Shell shell, Theme theme) {
    Taste before = theme.taste();
    if (new PreferencesDialog(shell, theme).open() != Window.OK) {
      theme.choose(before);
    }
  }
}
