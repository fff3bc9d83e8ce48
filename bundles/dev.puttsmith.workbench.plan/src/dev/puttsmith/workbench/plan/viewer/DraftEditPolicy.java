package dev.puttsmith.workbench.plan.viewer;

import java.util.Optional;
import org.eclipse.gef.Request;
import org.eclipse.gef.commands.Command;
import org.eclipse.gef.editpolicies.GraphicalEditPolicy;

/** Answers a request with a draft, which is both its feedback and what its command writes. */
public abstract class DraftEditPolicy<D> extends GraphicalEditPolicy {
  private final DraftEditor<D> editor;
  private Request previewed;

  protected DraftEditPolicy(DraftEditor<D> editor) {
    this.editor = editor;
  }

  /** Empty if the request is for another policy, or cannot be met. */
  protected abstract Optional<D> draftFor(Request request);

  @Override
  public Command getCommand(Request request) {
    return draftFor(request).map(editor::commandFor).orElse(null);
  }

  @Override
  public void showSourceFeedback(Request request) {
    Optional<D> draft = draftFor(request);
    if (draft.isPresent()) {
      previewed = request;
      editor.preview(draft);
    }
  }

  @Override
  public void eraseSourceFeedback(Request request) {
    if (request == previewed) {
      previewed = null;
      editor.preview(Optional.empty());
    }
  }

  @Override
  public void showTargetFeedback(Request request) {
    showSourceFeedback(request);
  }

  @Override
  public void eraseTargetFeedback(Request request) {
    eraseSourceFeedback(request);
  }
}
