package dev.puttsmith.workbench.plan.hole;

import dev.puttsmith.game.Hole;
import dev.puttsmith.workbench.plan.editing.PaletteState;
import dev.puttsmith.workbench.plan.viewer.GrippableEditPart;
import java.util.function.Predicate;
import org.eclipse.gef.EditPolicy;

/** The part of a {@link PlanElement}. Pulling any of its grips gives a draft of the hole. */
abstract class PlanElementEditPart<T extends PlanElement> extends GrippableEditPart<T> {
  @Override
  public HoleViewer getViewer() {
    return (HoleViewer) super.getViewer();
  }

  @Override
  protected void createEditPolicies() {
    super.createEditPolicies();
    installEditPolicy(EditPolicy.PRIMARY_DRAG_ROLE, new PlanElementEditPolicy(context()));
  }

  final PlanEditContext context() {
    return getViewer().context();
  }

  /** The hole that the models are of. */
  final Hole hole() {
    return getViewer().hole();
  }

  /** Whether the hole can be edited, with a tool that passes this test. */
  final boolean isToolInHand(Predicate<PaletteState> test) {
    return context().isEditable() && test.test(context().palette());
  }
}
