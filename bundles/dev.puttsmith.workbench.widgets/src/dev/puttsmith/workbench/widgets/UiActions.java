package dev.puttsmith.workbench.widgets;

import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IMenuListener;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.swt.widgets.Control;

/** Items for menus that are filled as they open. */
public final class UiActions {
  private UiActions() {}

  public static Action of(String label, Runnable work) {
    return new Action(label) {
      @Override
      public void run() {
        work.run();
      }
    };
  }

  /** Gives a control a context menu. */
  public static void attach(Control control, IMenuListener filler) {
    MenuManager menu = new MenuManager();
    menu.setRemoveAllWhenShown(true);
    menu.addMenuListener(filler);
    control.setMenu(menu.createContextMenu(control));
  }
}
