package dev.puttsmith.workbench.analysis.par;

import dev.puttsmith.workbench.widgets.UiTheme;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;

/** "Make this a par 3", with the other pars on its arrow. */
final class SuggestButton {
  static final List<Integer> PARS = List.of(2, 3, 4, 5, 6);

  private final ToolItem button;
  private OptionalInt wish = OptionalInt.empty();

  SuggestButton(Composite parent, SuggestionRunner runner, UiTheme look) {
    ToolBar bar = new ToolBar(parent, SWT.FLAT | SWT.RIGHT);
    button = new ToolItem(bar, SWT.DROP_DOWN);
    button.setImage(look.icon("suggest"));
    button.setToolTipText("Search for small edits that do it (Shift+F8)");
    Menu others = new Menu(bar);
    for (int par : PARS) {
      MenuItem item = new MenuItem(others, SWT.PUSH);
      item.setText(labelOf(OptionalInt.of(par)));
      item.addListener(SWT.Selection, event -> runner.start(OptionalInt.of(par)));
    }
    button.addListener(
        SWT.Selection,
        event -> {
          if (event.detail == SWT.ARROW) {
            others.setLocation(bar.toDisplay(0, button.getBounds().height));
            others.setVisible(true);
          } else {
            runner.start(wish);
          }
        });
  }

  static String labelOf(OptionalInt par) {
    return par.isPresent() ? "Make this a par " + par.getAsInt() : "Meet the goals";
  }

  void show(Optional<ParPresentation> reading) {
    wish = reading.map(ParPresentation::likelyWish).orElse(OptionalInt.of(3));
    button.setText(labelOf(wish));
    button.setEnabled(reading.filter(ParPresentation::sound).isPresent());
  }
}
