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
    EditDraft allowed = context.layers().applyTo(draft, before);
    Land land = allowed.hole().land();
    if (shown.piece().isPresent() && !(land.lanes().isEmpty() && land.features().isEmpty())) {
      context.showStatus("Not done: a piece cannot have lanes or features");
    } else if (allowed.hole().equals(before) && !draft.hole().equals(before)) {
      context.showStatus("Not done: that layer is locked or hidden");
    } else if (!shown.hole().equals(before) || !allowed.commit(workspace, shown, getLabel())) {
      context.showStatus("Not done: the text has changed in the meantime");
    } else {
      context.committed(allowed);
    }
  }
}
