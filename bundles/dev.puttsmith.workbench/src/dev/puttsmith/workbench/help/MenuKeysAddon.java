package dev.puttsmith.workbench.help;

import jakarta.annotation.PostConstruct;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.model.application.ui.menu.MHandledMenuItem;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;

/**
 * The add-on that has menus show all their keys. By itself, e4 shows a part's own only while that
 * part is active.
 */
public final class MenuKeysAddon {
  @PostConstruct
  void start(Display display, MApplication application) {
    Listener labelling =
        event -> {
          for (MenuItem item : ((Menu) event.widget).getItems()) {
            if (item.getData("modelElement") instanceof MHandledMenuItem model
                && !item.getText().contains("\t")) {
              BoundShortcuts.keyOf(model, application)
                  .ifPresent(key -> item.setText(item.getText() + "\t" + key));
            }
          }
        };
    // It must come after the menu's own listeners, which write the labels anew.
    display.addFilter(
        SWT.Show,
        event -> {
          if (event.widget instanceof Menu menu) {
            menu.removeListener(SWT.Show, labelling);
            menu.addListener(SWT.Show, labelling);
          }
        });
  }
}
