package dev.puttsmith.workbench.preview;

import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.e4.ui.workbench.modeling.EPartService;

/** Gives the preview the keyboard, ready to shoot. */
public final class FocusPreview {
  @Execute
  void execute(EPartService parts) {
    if (parts.showPart("part.preview", EPartService.PartState.ACTIVATE).getObject()
        instanceof PreviewPart part) {
      part.addressBall();
    }
  }
}
