package dev.puttsmith.workbench.wizards;

import dev.puttsmith.dsl.ProjectStarter;
import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.core.Workspace;
import dev.puttsmith.workbench.widgets.DialogFields;
import dev.puttsmith.workbench.widgets.UiTexts;
import dev.puttsmith.workbench.widgets.wizards.NewFileNames;
import dev.puttsmith.workbench.widgets.wizards.WizardFormPage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/** Asks for a course's title and a folder, creates a project there, and opens it. */
final class NewProjectPage extends WizardFormPage {
  private final Workspace workspace;
  private final WorkbenchSelection selection;
  private final ProjectStarter first;
  private Combo starter;
  private Text title;
  private Text place;
  private CLabel outcome;

  NewProjectPage(Workspace workspace, WorkbenchSelection selection, ProjectStarter first) {
    super("New Project", "A small game or course to build on, in a new folder.");
    this.first = first;
    this.workspace = workspace;
    this.selection = selection;
  }

  @Override
  protected void fill(Composite form) {
    title = DialogFields.text(form, "&Title:", "My Course");
    place =
        DialogFields.folder(
            form, "Create &in:", DialogFields.home().toString(), DialogFields.home());
    starter =
        DialogFields.choice(
            form,
            "&Start from:",
            List.of(ProjectStarter.values()),
            ProjectStarter::label,
            first::equals);
    outcome = DialogFields.remark(form);
    title.addListener(SWT.Modify, event -> update());
    place.addListener(SWT.Modify, event -> update());
    title.selectAll();
    update();
  }

  @Override
  protected void finish() throws IOException {
    Path folder = folder().orElseThrow();
    Path front =
        ProjectStarter.values()[starter.getSelectionIndex()].write(folder, title.getText().strip());
    if (workspace.openProject(folder)) {
      selection.reveal(front);
    }
  }

  private Optional<Path> folder() {
    String slug = NewFileNames.slug(title.getText(), "course");
    return DialogFields.path(place.getText(), DialogFields.home())
        .map(
            parent ->
                parent.resolve(
                    NewFileNames.free(slug, "-", name -> Files.exists(parent.resolve(name)))));
  }

  private void update() {
    boolean titled = !title.getText().isBlank();
    Optional<Path> folder = folder();
    setPageComplete(titled && folder.isPresent());
    String where = folder.map(path -> "In " + path).orElse("Choose a folder.");
    outcome.setText(titled ? UiTexts.literal(where) : "Give the course a title.");
  }
}
