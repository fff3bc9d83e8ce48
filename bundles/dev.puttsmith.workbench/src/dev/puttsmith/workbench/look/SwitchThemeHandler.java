package dev.puttsmith.workbench.look;

import org.eclipse.e4.core.di.annotations.Execute;

/** Goes from light to dark, or back. */
public final class SwitchThemeHandler {
  @Execute
  void run(UiThemeAddon theme) {
    theme.choose(
        theme.preferences().with(theme.dark().getValue() ? ColourScheme.LIGHT : ColourScheme.DARK));
  }
}
