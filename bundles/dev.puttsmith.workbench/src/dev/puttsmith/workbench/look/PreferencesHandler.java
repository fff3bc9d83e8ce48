package dev.puttsmith.workbench.look;

import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.widgets.Shell;

/** Opens the preferences. */
public final class PreferencesHandler {
  @Execute
  void run(Shell shell, UiThemeAddon theme) {
    AppearancePreferences before = theme.preferences();
    if (new PreferencesDialog(shell, theme).open() != Window.OK) {
      theme.choose(before);
    }
  }
}
