package dev.puttsmith.workbench.wizards;

import dev.puttsmith.dsl.RunSource;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.pieces.PieceRole;
import dev.puttsmith.workbench.core.InvalidEditException;
import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.core.Workspace;
import dev.puttsmith.workbench.widgets.DialogFields;
import dev.puttsmith.workbench.widgets.TagFieldFormat;
import dev.puttsmith.workbench.widgets.UiTexts;
import dev.puttsmith.workbench.widgets.wizards.HoleDraft;
import dev.puttsmith.workbench.widgets.wizards.WizardFormPage;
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

/**
 * Asks for a piece's title, role, tags and size, makes its file, and brings it into scope for the
 * runs.
 */
final class NewPiecePage extends WizardFormPage {
  private static final int LEAST_SIDE = 4;

  private final Workspace workspace;
  private final WorkbenchSelection selection;
  private final Path folder;
  private Text title;
  private Combo role;
  private Text tags;
  private Spinner side;
  private Button join;
  private CLabel outcome;
  private Optional<PieceDraft> draft = Optional.empty();

  NewPiecePage(Workspace workspace, WorkbenchSelection selection, Path folder) {
    super("New Piece", "A straight lane to paint on, in a file of its own.");
    this.workspace = workspace;
    this.selection = selection;
    this.folder = folder;
  }

  @Override
  protected void fill(Composite form) {
    title = DialogFields.text(form, "&Title:", "New Piece");
    role =
        DialogFields.choice(
            form, "&Role:", List.of(PieceRole.values()), PieceRole::word, PieceRole.GREEN::equals);
    tags = DialogFields.text(form, "Ta&gs:", TagFieldFormat.format(firstTags()));
    side =
        DialogFields.number(
            form, "&Side:", LEAST_SIDE, workspace.pieceSide(), TileMap.LONGEST_SIDE);
    join = DialogFields.tick(form, "&Add it to the project's runs", !workspace.runs().isEmpty());
    join.setEnabled(join.getSelection());
    outcome = DialogFields.remark(form);
    List.of(title, role, tags, side)
        .forEach(field -> field.addListener(SWT.Modify, event -> update()));
    title.selectAll();
    update();
  }

  @Override
  protected void finish() throws IOException {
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

  private PieceDraft read() throws InvalidEditException {
    if (title.getText().isBlank()) {
      throw new InvalidEditException("Give the piece a title.");
    }
    return new PieceDraft(
        HoleDraft.titled(
            title.getText().strip(), folder, workspace.snapshots().getValue().values()),
        PieceRole.values()[role.getSelectionIndex()],
        TagFieldFormat.parse(tags.getText()),
        side.getSelection());
  }

  private void update() {
    try {
      draft = Optional.of(read());
      outcome.setText(draft.get().place().outcome(workspace.root().getValue()));
    } catch (InvalidEditException refusal) {
      draft = Optional.empty();
      outcome.setText(UiTexts.literal(refusal.getMessage()));
    }
    setPageComplete(draft.isPresent());
  }
}
