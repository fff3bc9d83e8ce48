package dev.puttsmith.workbench.wizards;

import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.pieces.Role;
import dev.puttsmith.workbench.session.Selection;
import dev.puttsmith.workbench.session.Workspace;
import dev.puttsmith.workbench.window.Fields;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Text;

/** Asks for a piece's title, role and size, and makes its file. */
final class NewPiecePage extends FormPage {
  private static final int LEAST_SIDE = 4;

  private final Workspace workspace;
  private final Selection selection;
  private final Path folder;
  private Text title;
  private Combo role;
  private Spinner side;
  private CLabel outcome;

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
    side = Fields.number(form, "&Side:", LEAST_SIDE, workspace.pieceSide(), TileMap.LONGEST_SIDE);
    outcome = Fields.remark(form);
    title.addListener(SWT.Modify, event -> update());
    title.selectAll();
    update();
  }

  @Override
  void finish() throws IOException {
    HoleDraft place = place();
    new PieceDraft(place, Role.values()[role.getSelectionIndex()], side.getSelection())
        .write(workspace.project(), workspace.pieces());
    workspace.refresh();
    selection.reveal(place.file());
  }

  private HoleDraft place() {
    return HoleDraft.titled(
        title.getText().strip(), folder, workspace.snapshots().getValue().values());
  }

  private void update() {
    setPageComplete(!title.getText().isBlank());
    outcome.setText(
        isPageComplete()
            ? place().outcome(workspace.root().getValue())
            : "Give the piece a title.");
  }
}
