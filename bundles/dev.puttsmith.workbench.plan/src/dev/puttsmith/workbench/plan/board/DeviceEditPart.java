package dev.puttsmith.workbench.plan.board;

import dev.puttsmith.game.Device;
import dev.puttsmith.workbench.plan.editing.CellArea;
import dev.puttsmith.workbench.plan.editing.DeviceGrip;
import dev.puttsmith.workbench.plan.editing.PlanPointer;
import dev.puttsmith.workbench.plan.view.GripEditPolicy;
import dev.puttsmith.workbench.plan.view.GripSpec;
import dev.puttsmith.workbench.plan.view.PictureFigure;
import dev.puttsmith.workbench.widgets.drawing.DevicePicture;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.draw2d.Cursors;
import org.eclipse.draw2d.IFigure;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.EditPolicy;
import org.eclipse.gef.Request;
import org.eclipse.gef.editparts.AbstractGraphicalEditPart;

/** One device. Its model is the device's index in the hole. */
final class DeviceEditPart extends AbstractGraphicalEditPart {
  private final GripEditPolicy handles;
  private Device device;

  DeviceEditPart(PlanController controller) {
    handles = new GripEditPolicy(this::gripSpecs, controller.zoomController());
  }

  HoleEditPart holeEditPart() {
    return (HoleEditPart) getParent();
  }

  /** As of the last refresh: figures can be laid out when the hole has already lost it. */
  Device device() {
    return device;
  }

  private List<GripSpec> gripSpecs() {
    return DeviceGrip.of(device, holeEditPart().hole()).stream()
        .map(grip -> new GripSpec(grip.kind(), grip.at(), () -> pulling(press -> grip)))
        .toList();
  }

  /** Pulls the grip that a press takes. */
  private DragTracker pulling(Function<PlanPointer, DeviceGrip> grip) {
    PlanController controller = holeEditPart().controller();
    return new GestureTracker(
        controller,
        press ->
            Optional.of(grip.apply(press).pulling(controller.hole(), (Integer) getModel(), press)));
  }

  @Override
  public DragTracker getDragTracker(Request request) {
    return pulling(press -> DeviceGrip.nearest(device, holeEditPart().hole(), press.place()));
  }

  @Override
  protected IFigure createFigure() {
    PictureFigure figure =
        new PictureFigure() {
          @Override
          public boolean containsPoint(int x, int y) {
            return canBeHeld()
                && picture()
                    .covers(holeEditPart().controller().zoomController().grid().placeAt(x, y));
          }
        };
    figure.setCursor(Cursors.SIZEALL);
    return figure;
  }

  @Override
  protected void createEditPolicies() {
    installEditPolicy(EditPolicy.SELECTION_FEEDBACK_ROLE, handles);
  }

  @Override
  protected void refreshVisuals() {
    device = holeEditPart().hole().devices().get((Integer) getModel());
    ((PictureFigure) getFigure()).show(picture());
    handles.refresh();
  }

  /** A brush paints under a device, and one that is among selected cells moves with them. */
  private boolean canBeHeld() {
    Optional<CellArea> cells = holeEditPart().selection().area().filter(area -> area.size() > 1);
    return holeEditPart().controller().grabsDevices()
        && cells.filter(area -> area.holds(device())).isEmpty();
  }

  private DevicePicture picture() {
    return DevicePicture.of(
        device(),
        holeEditPart().hole(),
        holeEditPart().controller().zoomController().grid().size());
  }
}
