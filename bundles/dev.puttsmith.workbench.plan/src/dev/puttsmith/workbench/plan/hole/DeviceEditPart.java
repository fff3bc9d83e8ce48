package dev.puttsmith.workbench.plan.hole;

import dev.puttsmith.game.Device;
import dev.puttsmith.game.Hole;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.plan.editing.DeviceOperations;
import dev.puttsmith.workbench.plan.editing.EditDraft;
import dev.puttsmith.workbench.plan.editing.PaletteState;
import dev.puttsmith.workbench.plan.grips.DeviceGrips;
import dev.puttsmith.workbench.plan.grips.Grip;
import dev.puttsmith.workbench.widgets.drawing.DevicePicture;
import java.util.List;
import java.util.Optional;
import org.eclipse.draw2d.Cursors;

/** A device of any kind: its picture comes from its shapes, and its handles from its numbers. */
final class DeviceEditPart extends PlanElementEditPart<PlanElement.DeviceElement> {

  @Override
  protected void refreshVisuals() {
    getFigure().show(picture());
    getFigure().setCursor(Cursors.SIZEALL);
  }

  /** A brush paints under a device, and one that is among selected cells moves with them. */
  @Override
  protected boolean isHeldAt(Point place) {
    return isToolInHand(palette -> palette.grabs(element().device()))
        && picture().covers(place)
        && context()
            .planSelection()
            .area()
            .filter(area -> area.size() > 1 && area.holds(element().device()))
            .isEmpty();
  }

  @Override
  protected Optional<Grip<EditDraft>> bodyGrip(Point press) {
    return Optional.of(drafting(DeviceGrips.nearest(element().device(), hole(), press)));
  }

  /** They would be in the way of a brush. */
  @Override
  protected List<Grip<EditDraft>> grips() {
    return isToolInHand(PaletteState::grabsDevices)
        ? DeviceGrips.of(element().device(), hole()).stream().map(this::drafting).toList()
        : List.of();
  }

  private DevicePicture picture() {
    return new DevicePicture(element().drawing(), grid().size());
  }

  private Grip<EditDraft> drafting(Grip<Device> grip) {
    Hole hole = hole();
    int index = element().index();
    return grip.mapped(device -> DeviceOperations.replaced(grip.label(), hole, index, device));
  }
}
