package dev.puttsmith.workbench.wizards;

import dev.puttsmith.dsl.RunSource;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.pieces.Role;
import dev.puttsmith.workbench.plan.editing.Refusal;
import dev.puttsmith.workbench.properties.Tags;
import dev.puttsmith.workbench.session.Selection;
import dev.puttsmith.workbench.session.Workspace;
import dev.puttsmith.workbench.window.Fields;
import dev.puttsmith.workbench.window.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Text;

/** Asks for a piece's title, role, tags and size, makes its file, and brings it into scope for the runs. */
final class NewPiecePage extends FormPage {
  private static final int LEAST_SIDE = 4;

  private final Workspace workspace;
  private final Selection selection;
  private final Path folder;
  private Text title;
  private Combo role;
  private Text tags;
  private Spinner side;
  private Button join;
  private CLabel outcome;
  private Optional<PieceDraft> draft = Optional.empty();

  NewPiecePage(Workspace workspace, Selection selection, Path folder) {
    super("New Piece", "A straight lane to paint on, in a file of its own.");
    this.workspace = workspace;
    this.selection = selection;
    this.folder = folder;
  }

  @Override
  void fill(Composite form) {
    title = Fields.text(form, "&Title:", "New Piece");
    role = Fields.choice(form, "&Role:", List.of(Role.values()), Role::word, Role.GREEN::equals);
    tags = Fields.text(form, "Ta&gs:", Tags.text(firstTags()));
    side = Fields.number(form, "&Side:", LEAST_SIDE, workspace.pieceSide(), TileMap.LONGEST_SIDE);
    join = Fields.tick(form, "&Add it to the project's runs", !workspace.runs().isEmpty());
    join.setEnabled(join.getSelection());
    outcome = Fields.remark(form);
    List.of(title, role, tags, side)
        .forEach(field -> field.addListener(SWT.Modify, event -> update()));
    title.selectAll();
    update();
  }

  @Override
  void finish() throws IOException {
    PieceDraft piece = draft.orElseThrow();
    Path file = piece.place().file();
    piece.write(workspace.project(), workspace.pieces());
    workspace.refresh();
    if (join.getSelection()) {
      workspace.runs().stream()
          .map(RunSource::snapshot)
          .distinct()
          .map(runs -> runs.use(file))
          .filter(edit -> !edit.replacements().isEmpty())
          .forEach(edit -> HoleDraft.list(workspace, edit));
    }
    selection.reveal(file);
  }

  /** Those that the first stage asks for, since it would pass over a piece without one. */
  private List<String> firstTags() {
    return workspace.runs().stream()
        .flatMap(source -> source.run().recipe().stages().stream())
        .map(stage -> stage.tags())
        .findFirst()
        .orElse(List.of());
  }

  private PieceDraft read() throws Refusal {
    if (title.getText().isBlank()) {
      throw new Refusal("Give the piece a title.");
    }
    return new PieceDraft(
        HoleDraft.titled(
            title.getText().strip(), folder, workspace.snapshots().getValue().values()),
        Role.values()[role.getSelectionIndex()],
        Tags.in(tags.getText()),
        side.getSelection());
  }

  private void update() {
    try {
      draft = Optional.of(read());
      outcome.setText(draft.get().place().outcome(workspace.root().getValue()));
    } catch (Refusal refusal) {
      draft = Optional.empty();
      outcome.setText(Words.literal(refusal.getMessage()));
    }
    setPageComplete(draft.isPresent());
  }
}
