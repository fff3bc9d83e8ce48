package dev.puttsmith.workbench.analysis.calibration;

import dev.puttsmith.dsl.PlayerText;
import dev.puttsmith.exchange.scores.CalibrationText;
import dev.puttsmith.solver.calibration.Calibration;
import dev.puttsmith.workbench.widgets.DialogFields;
import dev.puttsmith.workbench.widgets.UiTexts;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;

/** Shows a fitted player beside the people's scores, and offers to declare it. */
final class CalibrationDialog extends Dialog {
  private static final int MOST_ROWS = 12;

  private final Calibration calibration;
  private final Path home;

  CalibrationDialog(Shell parent, Calibration calibration, Path home) {
    super(parent);
    this.calibration = calibration;
    this.home = home;
  }

  @Override
  protected void configureShell(Shell shell) {
    super.configureShell(shell);
    shell.setText("Calibration");
  }

  @Override
  protected Control createDialogArea(Composite parent) {
    Composite form = DialogFields.form(parent);
    DialogFields.text(form, "Player:", PlayerText.of(calibration.player())).setEditable(false);
    Table table = new Table(form, SWT.BORDER | SWT.FULL_SELECTION);
    table.setHeaderVisible(true);
    List<List<String>> rows = CalibrationText.table(calibration);
    for (String heading : rows.get(0)) {
      TableColumn column =
          new TableColumn(table, table.getColumnCount() == 0 ? SWT.LEFT : SWT.RIGHT);
      column.setText(heading);
      column.setWidth(convertWidthInCharsToPixels(table.getColumnCount() == 1 ? 26 : 12));
    }
    rows.stream()
        .skip(1)
        .forEach(row -> new TableItem(table, SWT.NONE).setText(row.toArray(String[]::new)));
    GridDataFactory.fillDefaults()
        .span(2, 1)
        .hint(SWT.DEFAULT, Math.min(MOST_ROWS, rows.size() + 1) * table.getItemHeight())
        .applyTo(table);
    Label verdict = new Label(form, SWT.WRAP);
    verdict.setText(
        CalibrationText.verdict(calibration)
            + " Name it after 'audience' to set par for these people.");
    GridDataFactory.fillDefaults()
        .span(2, 1)
        .hint(convertWidthInCharsToPixels(70), SWT.DEFAULT)
        .applyTo(verdict);
    return form;
  }

  @Override
  protected void createButtonsForButtonBar(Composite parent) {
    createButton(
        parent, IDialogConstants.OK_ID, "&Add to " + UiTexts.literal(UiTexts.nameOf(home)), true);
    createButton(parent, IDialogConstants.CANCEL_ID, IDialogConstants.CLOSE_LABEL, false);
  }
}
