package dev.puttsmith.workbench.widgets;

import static org.eclipse.jface.layout.GridDataFactory.swtDefaults;

import java.util.OptionalDouble;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.ProgressBar;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;

/**
 * Says how far the check is, beside a button that starts the full one or, while it runs, stops it.
 */
public final class ParCheckButton {
  private static final int STEPS = 100;

  private final UiTheme look;
  private final String label;
  private final Composite row;
  private final ProgressBar bar;
  private final Label status;
  private final ToolItem button;
  private boolean running;

  public ParCheckButton(
      Composite parent, UiTheme look, String label, Runnable start, Runnable cancel) {
    this.look = look;
    this.label = label;
    row = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(3).spacing(8, 0).applyTo(row);
    bar = new ProgressBar(row, SWT.SMOOTH);
    bar.setMaximum(STEPS);
    swtDefaults().hint(100, SWT.DEFAULT).applyTo(bar);
    status = new Label(row, SWT.NONE);
    button = new ToolItem(new ToolBar(row, SWT.FLAT | SWT.RIGHT), SWT.PUSH);
    button.addListener(SWT.Selection, event -> (running ? cancel : start).run());
  }

  public Control control() {
    return row;
  }

  /**
   * Shows a state.
   *
   * @param progress from 0 to 1, while a full check runs
   */
  public void show(String words, OptionalDouble progress, boolean canStart) {
    running = progress.isPresent();
    status.setText(words);
    status.setForeground(look.colour(UiTheme.Role.FAINT_INK));
    bar.setSelection((int) (STEPS * progress.orElse(0)));
    bar.setVisible(running);
    ((GridData) bar.getLayoutData()).exclude = !running;
    button.setText(running ? "Cancel" : label);
    button.setImage(look.icon(running ? "cancel-check" : "full-check"));
    button.setEnabled(running || canStart);
    row.getParent().layout(true, true);
  }
}
