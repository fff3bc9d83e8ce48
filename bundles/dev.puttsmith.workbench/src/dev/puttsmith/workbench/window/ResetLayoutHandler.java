package dev.puttsmith.workbench.window;

import org.eclipse.e4.core.di.annotations.Execute;

/** Puts the panes back as they were at first. */
public final class ResetLayoutHandler {
  @Execute
  void run(PaneManager panes) {
    panes.reset();
  }
}
