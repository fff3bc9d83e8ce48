package dev.puttsmith.workbench.seeds;

import dev.puttsmith.game.Severity;
import dev.puttsmith.workbench.session.Look;
import dev.puttsmith.workbench.session.Look.Role;
import dev.puttsmith.workbench.session.Watch;
import dev.puttsmith.workbench.window.Fields;
import dev.puttsmith.workbench.window.Words;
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
final class RemarkLine {
  private record State(Seeds.Remark remark, Color ink, Optional<Runnable> culprit) {}

  private final Composite row;
  private final Label words;
  private final Button show;
  private Optional<Runnable> culprit = Optional.empty();

  RemarkLine(
      Composite parent,
      Look look,
      Supplier<Seeds.Remark> remark,
      Supplier<Optional<Runnable>> cause) {
    row = new Composite(parent, SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(row);
    GridLayoutFactory.fillDefaults().numColumns(2).margins(8, 3).applyTo(row);
    words = Fields.twoLines(row);
    show = new Button(row, SWT.PUSH);
    show.setText("Show");
    show.setLayoutData(new GridData());
    show.addListener(SWT.Selection, event -> culprit.ifPresent(Runnable::run));
    Watch.on(
        row,
        () -> {
          Seeds.Remark latest = remark.get();
          return new State(latest, look.colour(inkOf(latest.severity())), cause.get());
        },
        this::show);
  }

  private void show(State state) {
    culprit = state.culprit();
    words.setForeground(state.ink());
    String text = Words.literal(state.remark().words());
    if (!text.equals(words.getText()) || show.getVisible() != culprit.isPresent()) {
      words.setText(text);
      words.setToolTipText(text);
      show.setVisible(culprit.isPresent());
      ((GridData) show.getLayoutData()).exclude = culprit.isEmpty();
      row.getParent().layout(true, true);
    }
  }

  private static Role inkOf(Severity severity) {
    return switch (severity) {
      case ERROR -> Role.ERROR;
      case WARNING -> Role.WARNING;
      case INFO -> Role.FAINT_INK;
    };
  }
}
