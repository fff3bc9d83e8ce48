package dev.puttsmith.workbench.widgets.drawing;

import dev.puttsmith.game.Footprint;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import java.util.List;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.swt.SWT;

/**
 * A device as shapes, the last on top.
 *
 * @param body where it can be taken hold of
 */
record ShapeDevicePicture(List<PlanShape> shapes, Footprint body, int size)
    implements DevicePicture {
  /** However thin it is, it can be taken from so many pixels away. */
  private static final double GRASP = 4;

  @Override
  public Rectangle bounds() {
    Bounds all = shapes.stream().map(PlanShape::bounds).reduce(body.bounds(), Bounds::with);
    return PlanShape.pixels(all, size).expand(3, 3);
  }

  @Override
  public boolean covers(Point place) {
    return body.distanceTo(place) <= Math.min(0.3, GRASP / size);
  }

  @Override
  public void paint(Graphics graphics) {
    graphics.pushState();
    graphics.setAntialias(SWT.ON);
    shapes.forEach(shape -> shape.paint(graphics, size));
    graphics.popState();
  }
}
