package dev.puttsmith.workbench.preview;

import dev.puttsmith.workbench.widgets.PlayablePart;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.e4.ui.model.application.MApplication;

/** Gives the preview the keyboard, ready to shoot. */
public final class FocusPreviewHandler {
  @Execute
  void execute(MApplication application) {
    PlayablePart.focusIn(application);
  }
}
