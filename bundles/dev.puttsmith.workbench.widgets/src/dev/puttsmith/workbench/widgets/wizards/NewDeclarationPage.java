package dev.puttsmith.workbench.widgets.wizards;

import dev.puttsmith.dsl.FileEdit;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.dsl.StarterText;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.core.Workspace;
import dev.puttsmith.workbench.widgets.DialogFields;
import dev.puttsmith.workbench.widgets.UiTexts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/**
 * Asks for the title of a tile, an entity or any other declaration, makes it, and shows its form.
 */
public final class NewDeclarationPage extends WizardFormPage {
  /** Makes the edit of the file that is to hold it. */
  @FunctionalInterface
  public interface Author {
    FileEdit declare(Snapshot home, String keyword, String name, String title);
  }

  private final Workspace workspace;
  private final WorkbenchSelection selection;
  private final List<String> keywords;
  private final Author author;
  private Combo kind;
  private Text title;
  private CLabel outcome;

  public NewDeclarationPage(
      Workspace workspace, WorkbenchSelection selection, List<String> keywords, Author author) {
    super(
        "New " + (keywords.size() == 1 ? UiTexts.capitalised(keywords.get(0)) : "Declaration"),
        "Properties then shows all that you can set.");
    this.workspace = workspace;
    this.selection = selection;
    this.keywords = keywords;
    this.author = author;
  }

  /**
   * For declarations that state no more than they must. A tile gets a glyph that no file has, so
   * that it can be painted.
   */
  public static NewDeclarationPage of(
      Workspace workspace, WorkbenchSelection selection, List<String> keywords) {
    return new NewDeclarationPage(
        workspace,
        selection,
        keywords,
        (home, keyword, name, title) -> {
          TileMap known =
              new TileMap(List.of())
                  .withOwnTiles(
                      workspace.snapshots().getValue().values().stream()
                          .flatMap(file -> file.tiles().stream())
                          .distinct()
                          .toList());
          List<String> clauses =
              keyword.equals("tile")
                  ? List.of(
                      "glyph \"" + Character.toString(known.freeGlyph(name)) + "\"",
                      "colour \"#9b7fd4\"")
                  : List.of();
          return home.editor()
              .declare("New " + keyword, StarterText.declaration(keyword, name, title, clauses));
        });
  }

  @Override
  protected void fill(Composite form) {
    title =
        DialogFields.text(
            form, "&Title:", keywords.size() == 1 ? "My " + keywords.get(0) : "Untitled");
    if (keywords.size() > 1) {
      kind = DialogFields.choice(form, "&Kind:", keywords, UiTexts::capitalised, any -> false);
      kind.addListener(SWT.Selection, event -> update());
    }
    outcome = DialogFields.remark(form);
    title.addListener(SWT.Modify, event -> update());
    title.selectAll();
    update();
  }

  @Override
  protected void finish() throws IOException {
    Path home = home();
    String keyword = keyword();
    String name = name();
    String words = title.getText().strip();
    Optional<Path> user = user().map(Snapshot::file).filter(any -> !isPlayed());
    if (Files.notExists(home)) {
      Files.createFile(home);
      workspace.refresh();
    }
    workspace
        .open(home)
        .ifPresent(
            opened ->
                workspace.whenParsed(
                    home,
                    latest -> {
                      HoleDraft.list(workspace, author.declare(latest, keyword, name, words));
                      user.ifPresent(
                          file ->
                              workspace.whenParsed(file, hole -> workspace.apply(hole.use(home))));
                      workspace.whenParsed(
                          home,
                          after ->
                              after.outline().stream()
                                  .filter(node -> node.nameSpan().of(after.text()).equals(name))
                                  .findFirst()
                                  .ifPresent(node -> selection.pointAt(home, node.nameSpan())));
                    }));
  }

  private String keyword() {
    return keywords.get(kind == null ? 0 : kind.getSelectionIndex());
  }

  /** A course or a run has a file of its own. */
  private boolean isPlayed() {
    return Set.of("course", "run").contains(keyword());
  }

  private Optional<Snapshot> user() {
    return selection.hole().getValue().map(shown -> shown.source().snapshot());
  }

  private String name() {
    String stem = StarterText.nameFor(title.getText());
    return workspace.snapshots().getValue().values().stream()
        .findFirst()
        .map(any -> any.editor().freeName(stem))
        .orElse(stem);
  }

  private Path home() {
    return isPlayed()
        ? HoleDraft.titled(
                title.getText(),
                workspace.root().getValue(),
                workspace.snapshots().getValue().values())
            .file()
        : new LibraryFiles(workspace).homeFor(user());
  }

  private void update() {
    setPageComplete(!title.getText().isBlank());
    outcome.setText(
        isPageComplete()
            ? new HoleDraft("", name(), home()).outcome(workspace.root().getValue())
            : "Give it a title.");
  }
}
