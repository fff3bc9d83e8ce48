package dev.puttsmith.workbench.problems;

import dev.puttsmith.game.Severity;
import dev.puttsmith.workbench.session.Look;
import java.util.EnumMap;
import java.util.Map;
import org.eclipse.core.databinding.observable.value.IObservableValue;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** The strip above the problems: how many there are of each kind, and the switch for infos. */
final class Tallies {
  private final Composite strip;
  private final Map<Severity, CLabel> counts = new EnumMap<>(Severity.class);
  private final Label activity;

  Tallies(Composite parent, Look look, IObservableValue<Boolean> infosShown) {
    strip = new Composite(parent, SWT.NONE);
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
    activity = new Label(strip, SWT.RIGHT);
    GridDataFactory.fillDefaults().align(SWT.FILL, SWT.CENTER).grab(true, false).applyTo(activity);
    Button infos = new Button(strip, SWT.CHECK);
    infos.setText("Show infos");
    infos.setSelection(infosShown.getValue());
    infos.addListener(SWT.Selection, event -> infosShown.setValue(infos.getSelection()));
  }

  void show(ProblemList list) {
    counts.forEach(
        (severity, count) -> {
          if (!list.tally(severity).equals(count.getText())) {
            count.setText(list.tally(severity));
            count.requestLayout();
          }
        });
  }

  void showActivity(String words) {
    if (!words.equals(activity.getText())) {
      activity.setText(words);
    }
  }
}
