package dev.puttsmith.workbench.plan.board;

import dev.puttsmith.workbench.plan.editing.EditDraft;
import org.eclipse.gef.Request;

/** Asks the hole's edit part to show a draft, or for the command that makes it real. */
final class DraftRequest extends Request {
  private final EditDraft draft;

  DraftRequest(EditDraft draft) {
    super("draft");
    this.draft = draft;
  }

  EditDraft draft() {
    return draft;
  }
}
