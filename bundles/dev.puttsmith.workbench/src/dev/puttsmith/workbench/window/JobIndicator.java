package dev.puttsmith.workbench.window;

import dev.puttsmith.workbench.core.jobs.RunningJobs;
import dev.puttsmith.workbench.core.jobs.RunningJobs.JobProgress;
import dev.puttsmith.workbench.widgets.UiBinding;
import dev.puttsmith.workbench.widgets.UiTexts;
import dev.puttsmith.workbench.widgets.UiTheme;
import java.util.List;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.ProgressBar;

/** The newest running job in the status line: its name, its progress, and a way to cancel it. */
final class JobIndicator {
  private final Composite box;
  private final CLabel name;
  private final ProgressBar bar;
  private Job shown;

  JobIndicator(Composite line, RunningJobs jobs, UiTheme look) {
    box = new Composite(line, SWT.NONE);
    GridDataFactory.swtDefaults().applyTo(box);
    GridLayoutFactory.fillDefaults().numColumns(3).spacing(4, 0).applyTo(box);
    name = new CLabel(box, SWT.NONE);
    bar = new ProgressBar(box, SWT.NONE);
    GridDataFactory.swtDefaults().applyTo(bar);
    // A button would make the line taller while it shows.
    CLabel cancel = new CLabel(box, SWT.NONE);
    cancel.setText("Cancel");
    cancel.setCursor(line.getDisplay().getSystemCursor(SWT.CURSOR_HAND));
    cancel.addListener(SWT.MouseUp, event -> shown.cancel());
    UiBinding.bind(cancel, () -> look.icon("cancel-check"), cancel::setImage);
    UiBinding.bind(box, jobs.jobs()::getValue, this::show);
  }

  private void show(List<JobProgress> running) {
    String text = "";
    if (!running.isEmpty()) {
      JobProgress newest = running.get(running.size() - 1);
      shown = newest.job();
      bar.setSelection(newest.percent());
      int others = running.size() - 1;
      text = UiTexts.literal(shown.getName()) + (others > 0 ? " (and " + others + " more)" : "");
    }
    if (!text.equals(name.getText())) {
      name.setText(text);
      box.setVisible(!running.isEmpty());
      ((GridData) box.getLayoutData()).widthHint = running.isEmpty() ? 0 : SWT.DEFAULT;
      box.getParent().layout(true, true);
    }
  }
}
