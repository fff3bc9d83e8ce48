package dev.puttsmith.workbench.plan.hole;

import dev.puttsmith.game.Device;
import dev.puttsmith.game.Hole;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.plan.editing.DeviceGroup;
import dev.puttsmith.workbench.plan.editing.DeviceOperations;
import dev.puttsmith.workbench.plan.editing.EditDraft;
import dev.puttsmith.workbench.plan.editing.PaletteState;
import dev.puttsmith.workbench.plan.grips.DeviceGrips;
import dev.puttsmith.workbench.plan.grips.Grip;
import dev.puttsmith.workbench.widgets.drawing.DevicePicture;
import java.util.List;
import java.util.Optional;
import org.eclipse.draw2d.Cursors;
import org.eclipse.gef.Request;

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
        && !context().layers().protects(element().device())
        && picture().covers(place)
        && context()
            .planSelection()
            .area()
            .filter(area -> area.size() > 1 && area.holds(element().device()))
            .isEmpty();
  }

  @Override
  protected Optional<Grip<EditDraft>> bodyGrip(Point press) {
    return groupGrip()
        .or(() -> Optional.of(drafting(DeviceGrips.nearest(element().device(), hole(), press))));
  }

  @Override
  protected boolean toggleSelected() {
    context().select(context().planSelection().toggling(element().index()));
    return true;
  }

  /** A click on one of several leaves only that selected. */
  @Override
  public void performRequest(Request request) {
    if (groupGrip().isPresent()) {
      context().select(element().selection());
    }
  }

  /** They would be in the way of a brush. */
  @Override
  protected List<Grip<EditDraft>> grips() {
    if (!isToolInHand(PaletteState::grabsDevices)
        || context().layers().protects(element().device())) {
      return List.of();
    }
    return groupGrip()
        .map(List::of)
        .orElseGet(
            () -> DeviceGrips.of(element().device(), hole()).stream().map(this::drafting).toList());
  }

  /** Empty unless it is selected with others. */
  private Optional<Grip<EditDraft>> groupGrip() {
    List<Integer> chosen = context().displayedSelection().devices();
    return chosen.size() > 1 && chosen.contains(element().index())
        ? Optional.of(DeviceGrips.shifting(new DeviceGroup(hole(), chosen), element().device()))
        : Optional.empty();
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
