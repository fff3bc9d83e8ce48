package dev.puttsmith.workbench.window;

import dev.puttsmith.dsl.NumberWording;
import dev.puttsmith.game.Severity;
import dev.puttsmith.workbench.core.ParChecks;
import dev.puttsmith.workbench.core.ParState;
import dev.puttsmith.workbench.core.ProjectStatus;
import dev.puttsmith.workbench.core.StatusNotices;
import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.core.Workspace;
import dev.puttsmith.workbench.core.jobs.RunningJobs;
import dev.puttsmith.workbench.widgets.ShowPartHandler;
import dev.puttsmith.workbench.widgets.UiBinding;
import dev.puttsmith.workbench.widgets.UiTexts;
import dev.puttsmith.workbench.widgets.UiTheme;
import jakarta.annotation.PostConstruct;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.widgets.Composite;

/**
 * The shown hole, the latest notice, running jobs, the par check and the project's problems, in one
 * line.
 */
public final class WindowStatusLine {
  private static final int NOTICE_MILLIS = 8000;

  @Inject private Workspace workspace;
  @Inject private WorkbenchSelection selection;
  @Inject private ParChecks checks;
  @Inject private StatusNotices notices;
  @Inject private RunningJobs jobs;
  @Inject private UiTheme look;
  @Inject private MApplication application;

  private final Runnable expiry = () -> notices.clear();
  private Composite line;

  @PostConstruct
  void create(Composite parent) {
    line = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(6).margins(6, 0).spacing(10, 0).applyTo(line);
    CLabel hole = field("part.plan", "Show the plan");
    hole.setImage(look.icon("hole"));
    UiBinding.bind(hole, this::holeText, text -> show(hole, text));
    CLabel notice = new CLabel(line, SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, false).hint(0, SWT.DEFAULT).applyTo(notice);
    UiBinding.bind(notice, notices::latest, latest -> showNotice(notice, latest));
    new JobIndicator(line, jobs, look);
    CLabel check = field(this::checkClicked);
    UiBinding.bind(check, this::checkText, text -> show(check, text));
    UiBinding.bindDistinct(
        check,
        () -> isUnread() ? "Read the whole project" : "Show the par report",
        check::setToolTipText);
    for (Severity severity : List.of(Severity.ERROR, Severity.WARNING)) {
      CLabel count = field("part.problems", "Show the problems");
      UiBinding.bindDistinct(
          count,
          () -> Map.entry(ProjectStatus.of(workspace, checks).count(severity), isUnread()),
          now -> {
            long number = now.getKey();
            count.setImage(number == 0 ? null : look.icon(severity.word()));
            show(
                count,
                number == 0 && now.getValue() ? "" : NumberWording.count(number, severity.word()));
          });
    }
  }

  private CLabel field(String part, String tip) {
    CLabel field = field(() -> ShowPartHandler.show(part, application));
    field.setToolTipText(tip);
    return field;
  }

  private CLabel field(Runnable click) {
    CLabel field = new CLabel(line, SWT.NONE);
    field.setCursor(line.getDisplay().getSystemCursor(SWT.CURSOR_HAND));
    field.addListener(SWT.MouseUp, event -> click.run());
    return field;
  }

  private boolean isUnread() {
    return workspace.loadingStatus().getValue().isPresent();
  }

  private void checkClicked() {
    if (isUnread()) {
      workspace.refresh();
    } else {
      ShowPartHandler.show("part.par", application);
    }
  }

  private String holeText() {
    return selection
        .hole()
        .getValue()
        .map(shown -> StatusTexts.hole(shown.hole(), shown.stale()))
        .orElse("No hole");
  }

  /** While a job runs, its indicator says the same and more. */
  private String checkText() {
    if (!jobs.jobs().getValue().isEmpty()) {
      return "";
    }
    ParState shown =
        selection.hole().getValue().map(hole -> checks.of(hole.id())).orElse(ParState.UNKNOWN);
    return workspace
        .loadingStatus()
        .getValue()
        .orElseGet(() -> StatusTexts.check(shown, checks.states().getValue().values()));
  }

  private void show(CLabel field, String text) {
    if (!UiTexts.literal(text).equals(field.getText())) {
      field.setText(UiTexts.literal(text));
      line.layout();
    }
  }

  /** Bad news stays until other news comes. */
  private void showNotice(CLabel field, Optional<StatusNotices.Notice> latest) {
    field.setImage(latest.map(notice -> look.icon(notice.severity().word())).orElse(null));
    field.setText(UiTexts.literal(latest.map(StatusNotices.Notice::text).orElse("")));
    boolean passing = latest.filter(notice -> notice.severity() == Severity.INFO).isPresent();
    field.getDisplay().timerExec(passing ? NOTICE_MILLIS : -1, expiry);
  }
}
