package dev.puttsmith.workbench.plan.hole;

import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.plan.editing.CellArea;
import dev.puttsmith.workbench.plan.editing.DeviceOperations;
import dev.puttsmith.workbench.plan.editing.EditDraft;
import dev.puttsmith.workbench.plan.editing.PlanPointer;
import dev.puttsmith.workbench.plan.editing.PlanSelection;
import dev.puttsmith.workbench.widgets.UiTheme;
import java.util.List;
import java.util.Optional;
import org.eclipse.draw2d.RectangleFigure;
import org.eclipse.draw2d.geometry.PrecisionPoint;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.gef.tools.SimpleDragTracker;
import org.eclipse.swt.SWT;

/** Selects the rectangle of cells that a drag spans, or only what stands in it. */
final class CellMarqueeTracker extends SimpleDragTracker {
  private final HoleViewer viewer;
  private final RectangleFigure band = new RectangleFigure();
  private PlanPointer start;
  private PlanSelection spanned = PlanSelection.NOTHING;

  CellMarqueeTracker(HoleViewer viewer) {
    this.viewer = viewer;
    band.setFill(false);
    band.setLineStyle(SWT.LINE_DASH);
    band.setForegroundColor(viewer.look().colour(UiTheme.Role.ACCENT));
  }

  @Override
  protected String getCommandName() {
    return REQ_SELECTION;
  }

  @Override
  protected boolean handleButtonDown(int button) {
    start = viewer.pointerOf(getCurrentInput());
    return super.handleButtonDown(button) && handleDragStarted() && handleDragInProgress();
  }

  @Override
  protected boolean movedPastThreshold() {
    return true;
  }

  @Override
  protected void showSourceFeedback() {
    PlanEditContext context = viewer.context();
    PlanPointer end = viewer.pointerOf(getCurrentInput());
    Optional<CellArea> area = CellArea.between(start.cell(), end.cell()).within(context.mapArea());
    String measure = area.map(CellArea::measure).orElse("");
    spanned = area.map(PlanSelection::of).orElse(PlanSelection.NOTHING);
    if (start.strict() || !context.selectsCells()) {
      Bounds box = Bounds.around(List.of(start.place(), end.place()));
      spanned =
          context.devicesWhere(
              device -> DeviceOperations.endsOf(device).stream().allMatch(box::contains));
      measure = spanned.devices().size() + " selected";
      Point from = viewer.zoomController().pixelOf(start.place());
      Point to = viewer.zoomController().pixelOf(end.place());
      Rectangle frame =
          new Rectangle(new PrecisionPoint(from.x(), from.y()), new PrecisionPoint(to.x(), to.y()));
      addFeedback(band);
      band.translateToRelative(frame);
      band.setBounds(frame);
    }
    context.preview(
        Optional.of(
            EditDraft.of("Select", context.hole()).withSelection(spanned).withNote(measure)));
  }

  @Override
  protected void eraseSourceFeedback() {
    if (band.getParent() != null) {
      removeFeedback(band);
    }
    viewer.context().preview(Optional.empty());
  }

  @Override
  protected void performDrag() {
    viewer.context().select(spanned);
  }
}
