package dev.puttsmith.workbench.wizards;

import dev.puttsmith.dsl.Starter;
import dev.puttsmith.workbench.session.Selection;
import dev.puttsmith.workbench.session.Workspace;
import dev.puttsmith.workbench.window.Fields;
import dev.puttsmith.workbench.window.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/** Asks for a course's title and a folder, creates a project there, and opens it. */
final class NewProjectPage extends FormPage {
  private final Workspace workspace;
  private final Selection selection;
  private Text title;
  private Text place;
  private CLabel outcome;

  NewProjectPage(Workspace workspace, Selection selection) {
    super("New Project", "A small course to build on, in a new folder.");
    this.workspace = workspace;
    this.selection = selection;
  }

  @Override
  void fill(Composite form) {
    title = Fields.text(form, "&Title:", "My Course");
    place = Fields.folder(form, "Create &in:", Fields.home().toString(), Fields.home());
    outcome = Fields.remark(form);
    title.addListener(SWT.Modify, event -> update());
    place.addListener(SWT.Modify, event -> update());
    title.selectAll();
    update();
  }

  @Override
  void finish() throws IOException {
    Path folder = folder().orElseThrow();
    Path first = Starter.project(folder, title.getText().strip());
    if (workspace.openProject(folder)) {
      selection.reveal(first);
    }
  }

  private Optional<Path> folder() {
    String slug = FileNames.slug(title.getText(), "course");
    return Fields.path(place.getText(), Fields.home())
        .map(
            parent ->
                parent.resolve(
                    FileNames.free(slug, "-", name -> Files.exists(parent.resolve(name)))));
  }

  private void update() {
    boolean titled = !title.getText().isBlank();
    Optional<Path> folder = folder();
    setPageComplete(titled && folder.isPresent());
    String where = folder.map(path -> "In " + path).orElse("Choose a folder.");
    outcome.setText(titled ? Words.literal(where) : "Give the course a title.");
  }
}
