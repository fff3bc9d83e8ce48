package dev.puttsmith.workbench.runs.seeds;

import dev.puttsmith.game.Severity;
import dev.puttsmith.workbench.widgets.DialogFields;
import dev.puttsmith.workbench.widgets.UiBinding;
import dev.puttsmith.workbench.widgets.UiTexts;
import dev.puttsmith.workbench.widgets.UiTheme;
import dev.puttsmith.workbench.widgets.UiTheme.Role;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** The line under the seeds, with a button that goes to the cause of an error. */
final class SeedsMessageLine {
  private record State(SeedsModel.Remark remark, Color ink, Optional<Runnable> culprit) {}

  private final Composite row;
  private final Label words;
  private final Button show;
  private Optional<Runnable> culprit = Optional.empty();

  SeedsMessageLine(
      Composite parent,
      UiTheme look,
      Supplier<SeedsModel.Remark> remark,
      Supplier<Optional<Runnable>> cause) {
    row = new Composite(parent, SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(row);
    GridLayoutFactory.fillDefaults().numColumns(2).margins(8, 3).applyTo(row);
    words = DialogFields.twoLines(row);
    show = new Button(row, SWT.PUSH);
    show.setText("Show");
    show.setLayoutData(new GridData());
    show.addListener(SWT.Selection, event -> culprit.ifPresent(Runnable::run));
    UiBinding.bind(
        row,
        () -> {
          SeedsModel.Remark latest = remark.get();
          return new State(latest, look.colour(colourOf(latest.severity())), cause.get());
        },
        this::show);
  }

  private void show(State state) {
    culprit = state.culprit();
    words.setForeground(state.ink());
    String text = UiTexts.literal(state.remark().words());
    if (!text.equals(words.getText()) || show.getVisible() != culprit.isPresent()) {
      words.setText(text);
      words.setToolTipText(text);
      show.setVisible(culprit.isPresent());
      ((GridData) show.getLayoutData()).exclude = culprit.isEmpty();
      row.getParent().layout(true, true);
    }
  }

  private static Role colourOf(Severity severity) {
    return switch (severity) {
      case ERROR -> Role.ERROR;
      case WARNING -> Role.WARNING;
      case INFO -> Role.FAINT_INK;
    };
  }
}
