package dev.puttsmith.workbench.plan.board;

import dev.puttsmith.game.Device;
import dev.puttsmith.workbench.drawing.DevicePicture;
import dev.puttsmith.workbench.plan.editing.Area;
import dev.puttsmith.workbench.plan.editing.Grip;
import dev.puttsmith.workbench.plan.editing.Pointer;
import dev.puttsmith.workbench.plan.view.GripPolicy;
import dev.puttsmith.workbench.plan.view.PictureFigure;
import dev.puttsmith.workbench.plan.view.Stud;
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
final class DevicePart extends AbstractGraphicalEditPart {
  private final GripPolicy handles;
  private Device device;

  DevicePart(Board board) {
    handles = new GripPolicy(this::studs, board.lens());
  }

  HolePart holePart() {
    return (HolePart) getParent();
  }

  /** As of the last refresh: figures can be laid out when the hole has already lost it. */
  Device device() {
    return device;
  }

  private List<Stud> studs() {
    return Grip.of(device, holePart().hole()).stream()
        .map(grip -> new Stud(grip.kind(), grip.at(), () -> pulling(press -> grip)))
        .toList();
  }

  /** Pulls the grip that a press takes. */
  private DragTracker pulling(Function<Pointer, Grip> grip) {
    Board board = holePart().board();
    return new GestureTracker(
        board,
        press -> Optional.of(grip.apply(press).pulling(board.hole(), (Integer) getModel(), press)));
  }

  @Override
  public DragTracker getDragTracker(Request request) {
    return pulling(press -> Grip.nearest(device, holePart().hole(), press.place()));
  }

  @Override
  protected IFigure createFigure() {
    PictureFigure figure =
        new PictureFigure() {
          @Override
          public boolean containsPoint(int x, int y) {
            return canBeHeld() && picture().covers(holePart().board().lens().grid().placeAt(x, y));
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
    device = holePart().hole().devices().get((Integer) getModel());
    ((PictureFigure) getFigure()).show(picture());
    handles.refresh();
  }

  /** A brush paints under a device, and one that is among selected cells moves with them. */
  private boolean canBeHeld() {
    Optional<Area> cells = holePart().choice().area().filter(area -> area.size() > 1);
    return holePart().board().holdsDevices()
        && cells.filter(area -> area.holds(device())).isEmpty();
  }

  private DevicePicture picture() {
    return DevicePicture.of(device(), holePart().hole(), holePart().board().lens().grid().size());
  }
}
