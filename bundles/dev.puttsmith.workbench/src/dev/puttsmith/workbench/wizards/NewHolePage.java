package dev.puttsmith.workbench.wizards;

import dev.puttsmith.dsl.CourseSource;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.core.Workspace;
import dev.puttsmith.workbench.widgets.DialogFields;
import dev.puttsmith.workbench.widgets.UiTexts;
import dev.puttsmith.workbench.widgets.wizards.HoleDraft;
import dev.puttsmith.workbench.widgets.wizards.LibraryFiles;
import dev.puttsmith.workbench.widgets.wizards.WizardFormPage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Text;

/** Asks for a hole's title and size, makes its file, and lists it in the course. */
final class NewHolePage extends WizardFormPage {

  private final Workspace workspace;
  private final WorkbenchSelection selection;
  private final Path folder;
  private Text title;
  private Spinner width;
  private Spinner height;
  private Button lane;
  private Button join;
  private CLabel outcome;

  NewHolePage(Workspace workspace, WorkbenchSelection selection, Path folder) {
    super("New Hole", "A map or a lane with a tee and a cup, in a file of its own.");
    this.workspace = workspace;
    this.selection = selection;
    this.folder = folder;
  }

  @Override
  protected void fill(Composite form) {
    title = DialogFields.text(form, "&Title:", "New Hole");
    width = DialogFields.number(form, "&Columns:", 1, 7, TileMap.LONGEST_SIDE);
    height = DialogFields.number(form, "&Rows:", 2, 11, TileMap.LONGEST_SIDE);
    lane = DialogFields.tick(form, "Make it a &lane in metres, without tiles", false);
    lane.addListener(SWT.Selection, event -> update());
    Optional<CourseSource> course = selection.course().getValue();
    String courseTitle = course.map(found -> "“" + found.course().title() + "”").orElse("a course");
    join =
        DialogFields.tick(form, "&Add it to " + UiTexts.literal(courseTitle), course.isPresent());
    join.setEnabled(course.isPresent());
    outcome = DialogFields.remark(form);
    title.addListener(SWT.Modify, event -> update());
    title.selectAll();
    update();
  }

  @Override
  protected void finish() throws IOException {
    HoleDraft draft = draft();
    String uses = new LibraryFiles(workspace).usedBy(draft.file());
    if (lane.getSelection()) {
      draft.writeLane(uses);
    } else {
      draft.write(uses, width.getSelection(), height.getSelection());
    }
    workspace.refresh();
    if (join.getSelection()) {
      selection
          .course()
          .getValue()
          .ifPresent(
              course -> HoleDraft.list(workspace, course.addHole(draft.name(), draft.file())));
    }
    selection.reveal(draft.file());
  }

  private HoleDraft draft() {
    return HoleDraft.titled(
        title.getText().strip(), folder, workspace.snapshots().getValue().values());
  }

  private void update() {
    width.setEnabled(!lane.getSelection());
    height.setEnabled(!lane.getSelection());
    setPageComplete(!title.getText().isBlank());
    outcome.setText(
        isPageComplete() ? draft().outcome(workspace.root().getValue()) : "Give the hole a title.");
  }
}
