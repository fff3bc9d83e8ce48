package dev.puttsmith.workbench.plan.hole;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Land;
import dev.puttsmith.workbench.core.ShownHole;
import dev.puttsmith.workbench.core.Workspace;
import dev.puttsmith.workbench.plan.editing.EditDraft;
import org.eclipse.gef.commands.Command;

/**
 * Writes a draft into the text of its hole or piece, as one undo step under the command's label.
 */
final class EditHoleCommand extends Command {
  private final PlanEditContext context;
  private final Workspace workspace;
  private final Hole before;
  private final EditDraft draft;

  EditHoleCommand(PlanEditContext context, Workspace workspace, EditDraft draft) {
    super(draft.label());
    this.context = context;
    this.workspace = workspace;
    this.draft = draft;
    before = context.hole();
  }

  @Override
  public boolean canExecute() {
    return context.isEditable();
  }

  @Override
  public void execute() {
    ShownHole shown = context.shown().orElseThrow();
    if (shown.piece().isPresent() && !draft.hole().land().equals(Land.NONE)) {
      context.showStatus("Not done: a piece cannot have slopes, lanes or features");
    } else if (!shown.hole().equals(before) || !draft.commit(workspace, shown, getLabel())) {
      context.showStatus("Not done: the text has changed in the meantime");
    } else {
      context.committed(draft);
    }
  }
}
