package dev.puttsmith.workbench.widgets;

import jakarta.inject.Named;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.model.application.ui.MUIElement;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.model.application.ui.basic.MPartStack;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.eclipse.e4.ui.workbench.modeling.EModelService;
import org.eclipse.e4.ui.workbench.modeling.EPartService;

/** Brings a part to the front and gives it the focus. A stack stands for its tab in front. */
public final class ShowPartHandler {
  public static void show(String id, MApplication application) {
    MWindow window = application.getChildren().get(0);
    MUIElement found = window.getContext().get(EModelService.class).find(id, window);
    if ((found instanceof MPartStack stack ? stack.getSelectedElement() : found)
        instanceof MPart part) {
      window.getContext().get(EPartService.class).activate(part, true);
    }
  }

  @Execute
  void run(@Named("part") String id, MApplication application) {
    show(id, application);
  }
}
