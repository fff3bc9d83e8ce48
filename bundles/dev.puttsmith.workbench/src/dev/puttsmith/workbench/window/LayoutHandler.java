package dev.puttsmith.workbench.window;

import jakarta.inject.Named;
import org.eclipse.e4.core.di.annotations.Execute;

/** Arranges the panes for writing, painting or playing. */
public final class LayoutHandler {
  @Execute
  void run(@Named("layout") String task, PaneManager panes) {
    switch (task) {
      case "painting" -> panes.arrange(TaskLayouts.PAINTING);
      case "playing" -> panes.arrange(TaskLayouts.PLAYING);
      default -> panes.reset();
    }
  }
}
