package dev.puttsmith.workbench.widgets;

import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.workbench.modeling.EPartService;

/** The preview, as other parts know it. */
public interface PlayablePart {
  /** Takes the keyboard and shows the aim. */
  void addressBall();

  /** Brings the preview to the front, ready to shoot. */
  static void focusIn(MApplication application) {
    EPartService parts = application.getChildren().get(0).getContext().get(EPartService.class);
    if (parts.showPart("part.preview", EPartService.PartState.ACTIVATE).getObject()
        instanceof PlayablePart part) {
      part.addressBall();
    }
  }
}
