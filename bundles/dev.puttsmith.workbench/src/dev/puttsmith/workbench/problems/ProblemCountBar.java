package dev.puttsmith.workbench.problems;

import dev.puttsmith.game.Severity;
import dev.puttsmith.workbench.widgets.UiTheme;
import java.util.EnumMap;
import java.util.Map;
import org.eclipse.core.databinding.observable.value.IObservableValue;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;

/** The strip above the problems: how many there are of each kind, and the switch for infos. */
final class ProblemCountBar {
  private final Map<Severity, CLabel> counts = new EnumMap<>(Severity.class);
  private final CLabel cut;
  private final Button infos;

  ProblemCountBar(Composite parent, UiTheme look, IObservableValue<Boolean> infosShown) {
    Composite strip = new Composite(parent, SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(strip);
    GridLayoutFactory.fillDefaults()
        .numColumns(Severity.values().length + 2)
        .margins(4, 1)
        .spacing(10, 0)
        .applyTo(strip);
    for (Severity severity : Severity.values()) {
      CLabel count = new CLabel(strip, SWT.NONE);
      count.setImage(look.icon(severity.word()));
      counts.put(severity, count);
    }
    cut = new CLabel(strip, SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(cut);
    infos = new Button(strip, SWT.CHECK);
    GridDataFactory.fillDefaults().align(SWT.END, SWT.CENTER).applyTo(infos);
    infos.setText("Show infos");
    infos.setSelection(infosShown.getValue());
    infos.addListener(SWT.Selection, event -> infosShown.setValue(infos.getSelection()));
  }

  void focus() {
    infos.setFocus();
  }

  void show(ProblemList list, int shown) {
    cut.setText(
        shown > ProblemTable.MOST_ROWS
            ? "The first " + ProblemTable.MOST_ROWS + " are listed"
            : "");
    counts.forEach(
        (severity, count) -> {
          if (!list.tally(severity).equals(count.getText())) {
            count.setText(list.tally(severity));
            count.requestLayout();
          }
        });
  }

  /** Counts of nothing would be a claim, while files are still being read. */
  void setCounted(boolean counted) {
    counts.values().forEach(count -> count.setVisible(counted));
  }
}
