package dev.puttsmith.workbench.preview;

import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.workbench.modeling.EPartService;

/** Gives the preview the keyboard, ready to shoot. */
public final class FocusPreviewHandler {
  public static void focusIn(MApplication application) {
    EPartService parts = application.getChildren().get(0).getContext().get(EPartService.class);
    if (parts.showPart("part.preview", EPartService.PartState.ACTIVATE).getObject()
        instanceof PreviewPart part) {
      part.addressBall();
    }
  }

  @Execute
  void execute(MApplication application) {
    focusIn(application);
  }
}
