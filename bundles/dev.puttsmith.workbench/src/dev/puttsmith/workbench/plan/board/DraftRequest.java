package dev.puttsmith.workbench.plan.board;

import dev.puttsmith.workbench.plan.editing.Draft;
import org.eclipse.gef.Request;

/** Asks the hole's edit part to show a draft, or for the command that makes it real. */
final class DraftRequest extends Request {
  private final Draft draft;

  DraftRequest(Draft draft) {
    super("draft");
    this.draft = draft;
  }

  Draft draft() {
    return draft;
  }
}
