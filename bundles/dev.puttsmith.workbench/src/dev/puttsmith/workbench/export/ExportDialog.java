package dev.puttsmith.workbench.export;

import dev.puttsmith.dsl.Problem;
import dev.puttsmith.exchange.ExportFormat;
import dev.puttsmith.workbench.core.GolfDocument;
import dev.puttsmith.workbench.core.SettingsStore;
import dev.puttsmith.workbench.core.StatusNotices;
import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.core.Workspace;
import dev.puttsmith.workbench.files.SaveAllHandler;
import dev.puttsmith.workbench.widgets.DialogFields;
import dev.puttsmith.workbench.widgets.UiBinding;
import dev.puttsmith.workbench.widgets.UiTexts;
import dev.puttsmith.workbench.widgets.UiTheme;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.ProgressBar;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;

/** Asks what to export, how and where to, and stays to say what blocks it. */
final class ExportDialog extends Dialog {
  private static final int ERROR_ROWS = 5;

  @Inject private Workspace workspace;
  @Inject private WorkbenchSelection selection;
  @Inject private SettingsStore settings;
  @Inject private BackgroundExporter exporter;
  @Inject private StatusNotices notices;
  @Inject private UiTheme look;

  private final List<ExportFormat> formats = ExportFormat.all();
  private List<ExportSubject> subjects = List.of();
  private Path root;
  private Combo subject;
  private Combo format;
  private Text folder;
  private Button onSave;
  private CLabel verdict;
  private ProgressBar progress;
  private Table errors;
  private boolean running;

  @Inject
  ExportDialog(Shell parent) {
    super(parent);
  }

  @Override
  protected void configureShell(Shell shell) {
    super.configureShell(shell);
    shell.setText("Export");
  }

  @Override
  protected boolean isResizable() {
    return true;
  }

  @Override
  protected Control createDialogArea(Composite parent) {
    root = workspace.root().getValue();

    ExportOrder last = ExportOrder.load(root, settings);
    Composite form = DialogFields.form(parent);
    subject = DialogFields.choice(form, "&Course:", subjects, ExportSubject::label, found -> false);
    format =
        DialogFields.choice(
            form,
            "&Format:",
            formats,
            ExportFormat::description,
            found -> found.id().equals(last.format()));
    folder = DialogFields.folder(form, "F&older:", last.folder(), root);
    onSave = DialogFields.tick(form, "Export on every &save", last.onSave());
    verdict = DialogFields.remark(form);
    progress = new ProgressBar(form, SWT.NONE);
    GridDataFactory.fillDefaults().span(2, 1).applyTo(progress);
    UiBinding.bind(
        progress,
        exporter::progress,
        share -> progress.setSelection((int) (100 * share.orElse(0))));
    errors = new Table(form, SWT.BORDER | SWT.FULL_SELECTION);
    errors.setToolTipText("Double-click an error to go to it");
    GridDataFactory.fillDefaults()
        .span(2, 1)
        .grab(true, true)
        .hint(520, ERROR_ROWS * errors.getItemHeight())
        .applyTo(errors);
    errors.addListener(SWT.DefaultSelection, event -> goTo((Problem) event.item.getData()));
    subject.addListener(SWT.Selection, event -> review());
    folder.addListener(SWT.Modify, event -> review());
    return form;
  }

  @Override
  protected void createButtonsForButtonBar(Composite bar) {
    createButton(bar, IDialogConstants.OK_ID, "&Export", true);
    createButton(bar, IDialogConstants.CANCEL_ID, "Close", false);
    // A project that was just opened may still be loading.
    UiBinding.bind(
        bar, () -> ExportSubject.in(root, workspace.snapshots().getValue().values()), this::offer);
    folder.setFocus();
    folder.selectAll();
  }

  @Override
  protected void okPressed() {
    if (askAboutUnsavedWork()) {
      order().store(settings);
      export(List.of());
    }
  }

  private void export(List<Path> replacing) {
    running = true;
    show("info", "Checking par…", List.of(), false);
    exporter.start(ExportOrder.load(root, settings), replacing, this::ended);
  }

  /** Exporting on save can be turned off even while errors block an export. */
  @Override
  public boolean close() {
    if (running) {
      exporter.cancel();
    }
    ExportOrder last = ExportOrder.load(root, settings);
    if (getShell() != null && last.onSave() && !onSave.getSelection()) {
      last.byHandOnly().store(settings);
    }
    return super.close();
  }

  private void offer(List<ExportSubject> found) {
    String chosen =
        subjects.isEmpty() ? ExportOrder.load(root, settings).subject() : order().subject();
    subjects = found;
    subject.setItems(found.stream().map(ExportSubject::label).toArray(String[]::new));
    subject.select(Math.max(0, found.stream().map(ExportSubject::key).toList().indexOf(chosen)));
    review();
  }

  private ExportOrder order() {
    return new ExportOrder(
        root,
        subjects.get(subject.getSelectionIndex()).key(),
        formats.get(format.getSelectionIndex()).id(),
        folder.getText(),
        onSave.getSelection());
  }

  private boolean askAboutUnsavedWork() {
    List<GolfDocument> unsaved = SaveAllHandler.unsaved(workspace);
    if (unsaved.isEmpty()) {
      return true;
    }
    String names =
        unsaved.stream()
            .map(document -> UiTexts.nameOf(document.file()))
            .collect(Collectors.joining(", "));
    String question =
        "An export is made from the saved files. There is unsaved work in "
            + UiTexts.literal(names)
            + ".";
    int answer =
        new MessageDialog(
                getShell(),
                "Unsaved changes",
                null,
                question,
                MessageDialog.QUESTION,
                0,
                "&Save and Export",
                "Export as &Last Saved",
                "Cancel")
            .open();
    return answer == 0 ? unsaved.stream().allMatch(workspace::save) : answer == 1;
  }

  private void review() {
    if (running) {
      return;
    }
    Optional<Path> target = DialogFields.path(folder.getText(), root);
    if (subjects.isEmpty()) {
      show("warning", "This project has no hole to export yet", List.of(), false);
      return;
    }
    List<Problem> known = subjects.get(subject.getSelectionIndex()).errors();
    if (!known.isEmpty()) {
      show("error", ExportOutcome.blocked(known).message(), known, false);
    } else if (target.isEmpty()) {
      show("warning", "Choose a folder", List.of(), false);
    } else {
      show("export", "Into " + target.get(), List.of(), true);
    }
  }

  private void ended(ExportOutcome result) {
    running = false;
    if (result.exported()) {
      result.postTo(notices);
      close();
      return;
    }
    show("error", result.message(), result.errors(), true);
    if (!result.replaceable().isEmpty()
        && new ReplaceFilesDialog(getShell(), root, result.replaceable()).agreed()) {
      export(result.replaceableFiles());
    }
  }

  private void show(String icon, String message, List<Problem> blocking, boolean ready) {
    verdict.setImage(look.icon(icon));
    verdict.setText(UiTexts.literal(message));
    getButton(IDialogConstants.OK_ID).setEnabled(ready);
    progress.setVisible(running);
    errors.removeAll();
    for (Problem error : blocking) {
      TableItem row = new TableItem(errors, SWT.NONE);
      row.setText(ExportOutcome.line(root, error));
      row.setData(error);
    }
    GridData room = (GridData) errors.getLayoutData();
    if (room.exclude != blocking.isEmpty()) {
      room.exclude = blocking.isEmpty();
      errors.setVisible(!room.exclude);
      getShell().layout(true, true);
      if (getShell().isVisible()) {
        getShell()
            .setSize(getShell().getSize().x, getShell().computeSize(SWT.DEFAULT, SWT.DEFAULT).y);
      }
    }
  }

  private void goTo(Problem error) {
    close();
    selection.reveal(error);
  }
}
