package dev.puttsmith.workbench.plan.site;

import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.plan.grips.Grip;
import dev.puttsmith.workbench.plan.viewer.GrippableEditPart;
import java.util.List;
import java.util.Optional;
import org.eclipse.draw2d.Cursors;
import org.eclipse.gef.EditPolicy;
import org.eclipse.gef.Request;

/** The part of a {@link SiteElement}. A click shows its clause, and a double click opens a hole. */
abstract class SiteItemEditPart<T extends SiteElement> extends GrippableEditPart<T> {
  @Override
  public SiteViewer getViewer() {
    return (SiteViewer) super.getViewer();
  }

  @Override
  public void performRequest(Request request) {
    if (REQ_OPEN.equals(request.getType())) {
      getViewer().openSelection();
    } else {
      getViewer().context().revealSelection();
    }
  }

  @Override
  protected void createEditPolicies() {
    super.createEditPolicies();
    installEditPolicy(EditPolicy.PRIMARY_DRAG_ROLE, new SiteItemEditPolicy(getViewer().context()));
    getFigure().setCursor(Cursors.SIZEALL);
  }

  @Override
  protected Optional<Grip<SiteArrangement>> bodyGrip(Point press) {
    return editable().map(arrangement -> arrangement.bodyGrip(element().item(), press));
  }

  @Override
  protected List<Grip<SiteArrangement>> grips() {
    return editable().map(arrangement -> arrangement.grips(element().item())).orElse(List.of());
  }

  private Optional<SiteArrangement> editable() {
    SiteEditContext context = getViewer().context();
    return context.shown().filter(any -> context.editable());
  }
}
