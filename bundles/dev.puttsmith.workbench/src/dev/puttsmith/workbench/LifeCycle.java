package dev.puttsmith.workbench;

import org.eclipse.e4.ui.workbench.lifecycle.PostContextCreate;

/** Starts the session before the window opens. */
public final class LifeCycle {
  @PostContextCreate
  void start() {}
}
