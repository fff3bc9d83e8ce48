package dev.puttsmith.workbench.plan.hole;

import dev.puttsmith.game.Cell;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.plan.editing.CellArea;
import dev.puttsmith.workbench.plan.editing.EditDraft;
import dev.puttsmith.workbench.plan.editing.FloatingSelection;
import dev.puttsmith.workbench.plan.editing.PlanSelection;
import dev.puttsmith.workbench.plan.editing.ToolKind;
import dev.puttsmith.workbench.plan.grips.Grip;
import java.util.Optional;
import org.eclipse.gef.Request;
import org.eclipse.gef.requests.LocationRequest;

/** The selected cells. A drag moves them with all that lies on them, and a click selects one. */
final class CellsEditPart extends PlanElementEditPart<PlanElement.CellsElement> {
  @Override
  public void performRequest(Request request) {
    if (request instanceof LocationRequest click) {
      Point place = getViewer().zoomController().placeAt(click.getLocation());
      context().select(PlanSelection.of(CellArea.of(Cell.at(place.x(), place.y()))));
    }
  }

  @Override
  protected boolean isHeldAt(Point place) {
    Cell cell = Cell.at(place.x(), place.y());
    return isToolInHand(palette -> palette.tool() == ToolKind.SELECT)
        && element().selection().area().filter(area -> area.contains(cell)).isPresent();
  }

  @Override
  protected Optional<Grip<EditDraft>> bodyGrip(Point press) {
    Cell start = Cell.at(press.x(), press.y());
    FloatingSelection lift = element().selection().liftedFrom(hole()).orElseThrow();
    return Optional.of(
        Grip.overCells(
            "Move",
            press,
            end ->
                lift.movedBy(end.column() - start.column(), end.row() - start.row())
                    .toDraft("Move")));
  }
}
