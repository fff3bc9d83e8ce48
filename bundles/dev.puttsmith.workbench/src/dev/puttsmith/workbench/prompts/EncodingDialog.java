package dev.puttsmith.workbench.prompts;

import dev.puttsmith.workbench.widgets.DialogFields;
import dev.puttsmith.workbench.widgets.UiTexts;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;

/**
 * Asks which encoding a file is in. It starts on the one that fails, so that Enter converts nothing
 * unseen.
 */
final class EncodingDialog extends Dialog {
  private final Path file;
  private final EncodingPreview preview;
  private Optional<Charset> chosen = Optional.empty();
  private Text lines;
  private Label verdict;

  EncodingDialog(Shell parent, Path file, byte[] content) {
    super(parent);
    this.file = file;
    preview = new EncodingPreview(content);
  }

  Optional<Charset> choose() {
    return open() == OK ? chosen : Optional.empty();
  }

  @Override
  protected boolean isResizable() {
    return true;
  }

  @Override
  protected void configureShell(Shell shell) {
    super.configureShell(shell);
    shell.setText("Convert to UTF-8");
  }

  @Override
  protected Control createDialogArea(Composite parent) {
    Composite form = DialogFields.form(parent);
    Label cause = new Label(form, SWT.WRAP);
    cause.setText(
        UiTexts.literal(UiTexts.nameOf(file))
            + " is not UTF-8, so Puttsmith does not read or change it. Choose the encoding in which its words look right, and it is converted once.");
    GridDataFactory.fillDefaults()
        .span(2, 1)
        .hint(convertWidthInCharsToPixels(80), SWT.DEFAULT)
        .applyTo(cause);
    new Label(form, SWT.NONE).setText("&Encoding:");
    new Label(form, SWT.NONE).setText("Preview:");

    org.eclipse.swt.widgets.List list =
        new org.eclipse.swt.widgets.List(form, SWT.BORDER | SWT.SINGLE | SWT.V_SCROLL);
    List<EncodingPreview.Choice> choices = EncodingPreview.CHOICES;
    choices.forEach(choice -> list.add(choice.label()));
    GridDataFactory.fillDefaults()
        .grab(false, true)
        .hint(SWT.DEFAULT, convertHeightInCharsToPixels(16))
        .applyTo(list);
    list.addListener(
        SWT.Selection,
        event ->
            show(
                Optional.of(list.getSelectionIndex())
                    .filter(index -> index >= 0)
                    .map(index -> choices.get(index).charset())));

    lines = new Text(form, SWT.BORDER | SWT.MULTI | SWT.READ_ONLY | SWT.V_SCROLL | SWT.H_SCROLL);
    lines.setFont(JFaceResources.getTextFont());
    GridDataFactory.fillDefaults()
        .grab(true, true)
        .hint(convertWidthInCharsToPixels(56), 0)
        .applyTo(lines);
    verdict = new Label(form, SWT.NONE);
    GridDataFactory.fillDefaults().span(2, 1).applyTo(verdict);
    list.select(0);
    list.setFocus();
    return form;
  }

  @Override
  protected void createButtonsForButtonBar(Composite parent) {
    createButton(parent, IDialogConstants.OK_ID, "&Convert", true);
    createButton(parent, IDialogConstants.CANCEL_ID, IDialogConstants.CANCEL_LABEL, false);
    show(Optional.empty());
  }

  private void show(Optional<Charset> charset) {
    EncodingPreview.Sample sample = preview.in(charset.orElse(StandardCharsets.UTF_8));
    chosen = charset.filter(any -> sample.failure().isEmpty());
    lines.setText(sample.lines());
    verdict.setText(
        sample
            .failure()
            .map(failure -> failure + ".")
            .orElse("If this reads right, Convert writes the file as UTF-8."));
    getButton(IDialogConstants.OK_ID).setEnabled(chosen.isPresent());
  }
}
