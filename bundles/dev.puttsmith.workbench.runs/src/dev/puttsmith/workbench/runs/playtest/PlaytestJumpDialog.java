package dev.puttsmith.workbench.runs.playtest;

import dev.puttsmith.game.RunDials;
import dev.puttsmith.game.runs.Artifact;
import dev.puttsmith.game.runs.Gear;
import dev.puttsmith.game.runs.Loadout;
import dev.puttsmith.game.runs.Rulebook;
import dev.puttsmith.workbench.runs.RunHoleLabels;
import dev.puttsmith.workbench.runs.RunSnapshot;
import dev.puttsmith.workbench.widgets.DialogFields;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;

/** Asks where in a run to go, and with what. */
final class PlaytestJumpDialog extends Dialog {
  private static final int ROWS = 7;

  private final RunSnapshot runSnapshot;
  private final PlaytestJump offered;
  private Supplier<PlaytestJump> reading;
  private Optional<PlaytestJump> answer = Optional.empty();

  private PlaytestJumpDialog(Shell parent, RunSnapshot runSnapshot, PlaytestJump offered) {
    super(parent);
    this.runSnapshot = runSnapshot;
    this.offered = offered;
  }

  /** The fields start as the offered jump has them. */
  static Optional<PlaytestJump> ask(Shell parent, RunSnapshot runSnapshot, PlaytestJump offered) {
    PlaytestJumpDialog dialog = new PlaytestJumpDialog(parent, runSnapshot, offered);
    dialog.open();
    return dialog.answer;
  }

  @Override
  protected void configureShell(Shell shell) {
    super.configureShell(shell);
    shell.setText("Jump to a Hole of " + runSnapshot.run().title());
  }

  @Override
  protected boolean isResizable() {
    return true;
  }

  @Override
  protected Control createDialogArea(Composite parent) {
    Composite form = DialogFields.form(parent);
    Rulebook rules = runSnapshot.rulebook();
    Loadout loadout = offered.loadout();
    List<String> holes = RunHoleLabels.of(runSnapshot.run());
    Combo hole =
        DialogFields.choice(
            form, "&Hole:", holes, name -> name, holes.get(offered.hole() - 1)::equals);
    Spinner seed = DialogFields.number(form, "&Seed:", 1, offered.seed(), Integer.MAX_VALUE);
    Spinner health =
        DialogFields.number(
            form, "H&ealth:", 1, offered.health(), (int) RunDials.HEALTH.greatest());
    health.setToolTipText("No more is given than the run and the loadout have room for");
    Supplier<Optional<Gear>> golfer = gear(form, "&Golfer:", rules.golfers(), loadout.golfer());
    Supplier<Optional<Gear>> club = gear(form, "&Club:", rules.clubs(), loadout.club());
    Supplier<List<Artifact>> artifacts = artifacts(form, rules.artifacts(), loadout.artifacts());
    reading =
        () ->
            new PlaytestJump(
                seed.getSelection(),
                hole.getSelectionIndex() + 1,
                new Loadout(golfer.get(), club.get(), artifacts.get()),
                health.getSelection());
    return form;
  }

  @Override
  protected void createButtonsForButtonBar(Composite parent) {
    super.createButtonsForButtonBar(parent);
    getButton(IDialogConstants.OK_ID).setText("Jump");
  }

  @Override
  protected void okPressed() {
    answer = Optional.of(reading.get());
    super.okPressed();
  }

  private static Supplier<Optional<Gear>> gear(
      Composite form, String label, List<Gear> all, Optional<Gear> chosen) {
    if (all.isEmpty()) {
      return Optional::empty;
    }
    Combo combo =
        DialogFields.choice(
            form, label, all, Gear::title, gear -> chosen.equals(Optional.of(gear)));
    return () -> Optional.of(all.get(combo.getSelectionIndex()));
  }

  private static Supplier<List<Artifact>> artifacts(
      Composite form, List<Artifact> all, List<Artifact> held) {
    if (all.isEmpty()) {
      return List::of;
    }
    Label label = new Label(form, SWT.NONE);
    label.setText("&Artifacts:");
    GridDataFactory.swtDefaults().align(SWT.BEGINNING, SWT.BEGINNING).applyTo(label);
    Table table = new Table(form, SWT.CHECK | SWT.BORDER);
    GridDataFactory.fillDefaults()
        .grab(true, true)
        .hint(560, ROWS * table.getItemHeight())
        .applyTo(table);
    List<TableColumn> columns =
        List.of(new TableColumn(table, SWT.NONE), new TableColumn(table, SWT.NONE));
    for (Artifact artifact : all) {
      TableItem row = new TableItem(table, SWT.NONE);
      String kind = artifact.bad() ? "Consequence: " : "";
      row.setText(new String[] {artifact.title(), kind + String.join(" · ", artifact.lines())});
      row.setChecked(held.contains(artifact));
    }
    columns.forEach(TableColumn::pack);
    return () ->
        IntStream.range(0, all.size())
            .filter(row -> table.getItem(row).getChecked())
            .mapToObj(all::get)
            .toList();
  }
}
