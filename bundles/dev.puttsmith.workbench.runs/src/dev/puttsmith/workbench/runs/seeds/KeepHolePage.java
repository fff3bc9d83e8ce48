package dev.puttsmith.workbench.runs.seeds;

import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.game.Hole;
import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.core.Workspace;
import dev.puttsmith.workbench.widgets.DialogFields;
import dev.puttsmith.workbench.widgets.wizards.HoleDraft;
import dev.puttsmith.workbench.widgets.wizards.WizardFormPage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Collection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;

/** Asks for the title of a hole that is in no file, and gives it a file of its own. */
public final class KeepHolePage extends WizardFormPage {
  private final Hole hole;
  private final Workspace workspace;
  private final WorkbenchSelection selection;
  private Text title;
  private CLabel outcome;

  private KeepHolePage(Hole hole, Workspace workspace, WorkbenchSelection selection) {
    super("Keep as a Hole", "An ordinary hole, which later edits of the pieces leave as it is.");
    this.hole = hole;
    this.workspace = workspace;
    this.selection = selection;
  }

  public static void ask(
      Hole hole, Shell shell, Workspace workspace, WorkbenchSelection selection) {
    new KeepHolePage(hole, workspace, selection).open(shell);
  }

  @Override
  protected void fill(Composite form) {
    title = DialogFields.text(form, "&Title:", hole.title());
    outcome = DialogFields.remark(form);
    title.addListener(SWT.Modify, event -> update());
    title.selectAll();
    update();
  }

  @Override
  protected void finish() throws IOException {
    HoleDraft draft = draft();
    Hole named = hole.withName(draft.name()).withTitle(draft.title());
    Files.createDirectories(draft.file().getParent());
    Files.writeString(
        draft.file(),
        workspace.project().fileOf(named, draft.file()),
        StandardOpenOption.CREATE_NEW);
    workspace.refresh();
    selection.reveal(draft.file());
  }

  private HoleDraft draft() {
    Collection<Snapshot> project = workspace.snapshots().getValue().values();
    Path folder =
        HoleDraft.usualFolder(workspace.root().getValue(), selection.course().getValue(), project);
    return HoleDraft.titled(title.getText().strip(), folder, project);
  }

  private void update() {
    setPageComplete(!title.getText().isBlank());
    outcome.setText(
        isPageComplete() ? draft().outcome(workspace.root().getValue()) : "Give the hole a title.");
  }
}
