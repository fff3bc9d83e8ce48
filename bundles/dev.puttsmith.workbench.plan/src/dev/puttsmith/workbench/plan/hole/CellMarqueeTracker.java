package dev.puttsmith.workbench.plan.hole;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Hole;
import dev.puttsmith.workbench.plan.editing.CellArea;
import dev.puttsmith.workbench.plan.editing.EditDraft;
import dev.puttsmith.workbench.plan.editing.PlanSelection;
import java.util.Optional;
import org.eclipse.gef.tools.SimpleDragTracker;

/** Selects the rectangle of cells that a drag spans. */
final class CellMarqueeTracker extends SimpleDragTracker {
  private final HoleViewer viewer;
  private Cell start;
  private PlanSelection spanned = PlanSelection.NOTHING;

  CellMarqueeTracker(HoleViewer viewer) {
    this.viewer = viewer;
  }

  @Override
  protected String getCommandName() {
    return REQ_SELECTION;
  }

  @Override
  protected boolean handleButtonDown(int button) {
    start = viewer.pointerOf(getCurrentInput()).cell();
    return super.handleButtonDown(button) && handleDragStarted() && handleDragInProgress();
  }

  @Override
  protected boolean movedPastThreshold() {
    return true;
  }

  @Override
  protected void showSourceFeedback() {
    Hole hole = viewer.context().hole();
    Optional<CellArea> area =
        CellArea.between(start, viewer.pointerOf(getCurrentInput()).cell())
            .within(CellArea.of(hole.map()));
    spanned = area.map(PlanSelection::of).orElse(PlanSelection.NOTHING);
    String measure = area.map(CellArea::measure).orElse("");
    viewer
        .context()
        .preview(
            Optional.of(EditDraft.of("Select", hole).withSelection(spanned).withNote(measure)));
  }

  @Override
  protected void eraseSourceFeedback() {
    viewer.context().preview(Optional.empty());
  }

  @Override
  protected void performDrag() {
    viewer.context().select(spanned);
  }
}
