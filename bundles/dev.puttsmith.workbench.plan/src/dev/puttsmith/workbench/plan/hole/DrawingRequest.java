package dev.puttsmith.workbench.plan.hole;

import dev.puttsmith.game.Device;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.plan.editing.PaletteState;
import dev.puttsmith.workbench.plan.editing.PlanPointer;
import dev.puttsmith.workbench.plan.editing.ToolKind;
import dev.puttsmith.workbench.plan.grips.DevicePlacement;
import dev.puttsmith.workbench.plan.grips.PathGrips;
import dev.puttsmith.workbench.plan.grips.SnapTarget;
import dev.puttsmith.workbench.plan.viewer.PlaceSnapper;
import java.util.Optional;
import org.eclipse.gef.requests.CreateRequest;

/**
 * Asks to create what the palette has in hand: a device, a slope or a clearing. The rectangle of
 * GEF's request would lose which way the drag went, so this has its two ends.
 */
final class DrawingRequest extends CreateRequest {
  private final HoleViewer viewer;
  private final PaletteState palette;
  private final PlanPointer press;
  private final Point start;
  private PlanPointer pointer;
  private Point end;

  DrawingRequest(HoleViewer viewer, PlanPointer press) {
    this.viewer = viewer;
    this.press = press;
    palette = viewer.context().palette();
    start = snapped(press, Optional.empty());
    dragTo(press);
  }

  void dragTo(PlanPointer next) {
    pointer = next;
    end = snapped(next, Optional.of(start));
  }

  @Override
  public Object getNewObject() {
    return palette.tool() == ToolKind.DEVICE ? palette.stamp().device() : null;
  }

  PaletteState palette() {
    return palette;
  }

  PlanPointer press() {
    return press;
  }

  PlanPointer pointer() {
    return pointer;
  }

  /** The place of the press, snapped. */
  Point start() {
    return start;
  }

  /** The place of the pointer, snapped. */
  Point end() {
    return end;
  }

  private Point snapped(PlanPointer at, Optional<Point> from) {
    if (at.snap() && palette.tool().drawsPaths()) {
      return PlaceSnapper.snap(
          viewer, this, PathGrips.snapTargetOn(viewer.context().hole()), at.place());
    }
    if (!at.snap() || !(getNewObject() instanceof Device device)) {
      return at.place();
    }
    SnapTarget target = DevicePlacement.snapTargetOf(device, viewer.context().hole(), from);
    return PlaceSnapper.snap(viewer, this, target, at.place());
  }
}
