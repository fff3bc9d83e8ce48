package dev.puttsmith.workbench.plan.hole;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Hole;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.plan.editing.CellArea;
import dev.puttsmith.workbench.plan.editing.ClearingOperations;
import dev.puttsmith.workbench.plan.editing.EditDraft;
import dev.puttsmith.workbench.plan.editing.ToolKind;
import dev.puttsmith.workbench.plan.grips.Grip;
import java.util.Optional;
import org.eclipse.gef.Request;
import org.eclipse.gef.requests.GroupRequest;

/** A piece's clearing. Its tool moves it, resizes it by a corner, and removes it with a click. */
final class ClearingEditPart extends PlanElementEditPart<PlanElement.ClearingElement> {
  @Override
  public void performRequest(Request click) {
    getViewer().execute(getCommand(new GroupRequest(REQ_DELETE)));
  }

  @Override
  protected void refreshVisuals() {
    getFigure().show(new ClearingPicture(grid().boundsOf(element().area())));
  }

  @Override
  protected boolean isHeldAt(Point place) {
    return isToolInHand(palette -> palette.tool() == ToolKind.CLEARING)
        && element().area().contains(Cell.at(place.x(), place.y()));
  }

  @Override
  protected Optional<Grip<EditDraft>> bodyGrip(Point press) {
    Hole body = hole();
    CellArea area = element().area();
    Cell start = Cell.at(press.x(), press.y());
    return Optional.of(
        Grip.overCells(
            "Move clearing", press, end -> ClearingOperations.dragged(body, area, start, end)));
  }
}
