package dev.puttsmith.workbench.look;

import org.eclipse.e4.core.di.annotations.Execute;

/** Goes from light to dark, or back. */
public final class SwitchTheme {
  @Execute
  void run(Theme theme) {
    theme.choose(theme.taste().with(theme.dark().getValue() ? Scheme.LIGHT : Scheme.DARK));
  }
}
