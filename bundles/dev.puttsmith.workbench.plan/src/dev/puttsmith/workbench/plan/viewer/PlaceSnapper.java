package dev.puttsmith.workbench.plan.viewer;

import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.plan.grips.SnapTarget;
import org.eclipse.draw2d.geometry.PrecisionPoint;
import org.eclipse.draw2d.geometry.PrecisionRectangle;
import org.eclipse.gef.Request;
import org.eclipse.gef.SnapToHelper;

/** Snaps the corner of a rectangle to the {@link SnapTarget} in a request's extended data. */
public final class PlaceSnapper extends SnapToHelper {
  private final ZoomController zoomController;
  private final double step;

  PlaceSnapper(ZoomController zoomController, double step) {
    this.zoomController = zoomController;
    this.step = step;
  }

  /** Has the helper of a viewer's contents snap a place that is given in tiles. */
  @SuppressWarnings("unchecked") // GEF has no generics.
  public static Point snap(DiagramViewer viewer, Request request, SnapTarget target, Point place) {
    request.getExtendedData().put(SnapTarget.class, target);
    Point pixel = viewer.zoomController().pixelOf(place);
    PrecisionPoint snapped = new PrecisionPoint(pixel.x(), pixel.y());
    ((SnapToHelper) viewer.getContents().getAdapter(SnapToHelper.class))
        .snapPoint(request, HORIZONTAL | VERTICAL, new PrecisionPoint(snapped), snapped);
    return viewer.zoomController().placeOf(new Point(snapped.preciseX, snapped.preciseY));
  }

  @Override
  public int snapRectangle(
      Request request, int directions, PrecisionRectangle base, PrecisionRectangle correction) {
    if (!(request.getExtendedData().get(SnapTarget.class) instanceof SnapTarget target)) {
      return directions;
    }
    Point place = zoomController.placeOf(new Point(base.preciseX, base.preciseY));
    Point snapped = zoomController.pixelOf(target.nearestTo(place, step));
    correction.preciseX += snapped.x() - base.preciseX;
    correction.preciseY += snapped.y() - base.preciseY;
    correction.updateInts();
    return NONE;
  }
}
