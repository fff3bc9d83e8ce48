package dev.puttsmith.workbench.window;

import java.util.List;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.model.application.ui.basic.MPartStack;
import org.eclipse.e4.ui.model.application.ui.basic.MStackElement;
import org.eclipse.e4.ui.workbench.modeling.EModelService;
import org.eclipse.e4.ui.workbench.modeling.EPartService;

/**
 * Cycles through the tabs of the active pane, or through the open files if that pane has only one
 * tab.
 */
public abstract class CycleTabHandler {
  private final int step;

  CycleTabHandler(int step) {
    this.step = step;
  }

  @Execute
  void run(EPartService parts, EModelService model, MApplication application) {
    MPart active = parts.getActivePart();
    boolean own = active != null && active.getParent().getChildren().size() > 1;
    if ((own ? active.getParent() : model.find(PaneLayout.TEXT, application))
            instanceof MPartStack stack
        && !stack.getChildren().isEmpty()) {
      List<MStackElement> tabs = stack.getChildren();
      int next = Math.floorMod(tabs.indexOf(stack.getSelectedElement()) + step, tabs.size());
      parts.activate((MPart) tabs.get(next), true);
    }
  }

  /** To the right. */
  public static final class NextHandler extends CycleTabHandler {
    public NextHandler() {
      super(1);
    }
  }

  /** To the left. */
  public static final class PreviousHandler extends CycleTabHandler {
    public PreviousHandler() {
      super(-1);
    }
  }
}
