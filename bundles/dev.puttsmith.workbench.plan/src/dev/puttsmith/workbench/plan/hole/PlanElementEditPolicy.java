package dev.puttsmith.workbench.plan.hole;

import dev.puttsmith.game.Direction;
import dev.puttsmith.workbench.plan.editing.ClearingOperations;
import dev.puttsmith.workbench.plan.editing.EditDraft;
import dev.puttsmith.workbench.plan.editing.MapTransform;
import dev.puttsmith.workbench.plan.editing.SelectionOperations;
import dev.puttsmith.workbench.plan.viewer.DraftEditPolicy;
import dev.puttsmith.workbench.plan.viewer.GripRequest;
import java.util.Optional;
import org.eclipse.gef.Request;

/**
 * Pulls an element's grips and deletes it. A request whose type is a {@link Direction} moves it a
 * step, and one whose type is a {@link MapTransform} turns it.
 */
final class PlanElementEditPolicy extends DraftEditPolicy<EditDraft> {
  private final PlanEditContext context;

  PlanElementEditPolicy(PlanEditContext context) {
    super(context);
    this.context = context;
  }

  @Override
  protected Optional<EditDraft> draftFor(Request request) {
    if (request instanceof GripRequest pull) {
      return Optional.of(((EditDraft) pull.pulled().thing()).withNote(pull.pulled().note()));
    }
    PlanElement element = ((PlanElementEditPart<?>) getHost()).element();
    SelectionOperations operations =
        new SelectionOperations(context.hole(), context.planSelection());
    if (request.getType() instanceof Direction way) {
      return operations.nudge(way);
    }
    if (request.getType() instanceof MapTransform turn) {
      return operations.turn(turn);
    }
    if (!REQ_DELETE.equals(request.getType())) {
      return Optional.empty();
    }
    return element instanceof PlanElement.ClearingElement clearing
        ? Optional.of(ClearingOperations.removed(context.hole(), clearing.area()))
        : operations.delete("Delete");
  }
}
