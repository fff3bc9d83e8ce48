package dev.puttsmith.workbench.plan.view;

import dev.puttsmith.workbench.plan.editing.DeviceGrip;
import dev.puttsmith.workbench.widgets.drawing.TileColours;
import org.eclipse.draw2d.Cursors;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.GraphicalEditPart;
import org.eclipse.gef.handles.AbstractHandle;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;

/** A handle whose shape says what it changes: a dot, a square, a diamond or a ring. */
final class GripHandle extends AbstractHandle {
  private static final Color FILL = TileColours.colour(0xffffff);
  private static final Color EDGE = TileColours.colour(0x1c4f86);
  private static final int RADIUS = 6;

  private GripSpec spec;

  GripHandle(GraphicalEditPart part, ZoomController zoomController, GripSpec first) {
    setOwner(part);
    setLocator(handle -> handle.setBounds(zoomController.grid().around(spec.at(), RADIUS)));
    show(first);
  }

  void show(GripSpec next) {
    spec = next;
    setDragTracker(null);
    setCursor(spec.kind() == DeviceGrip.Kind.POSITION ? Cursors.SIZEALL : Cursors.HAND);
    revalidate();
    repaint();
  }

  @Override
  protected DragTracker createDragTracker() {
    return spec.tracker().get();
  }

  @Override
  protected void paintFigure(Graphics graphics) {
    graphics.setAntialias(SWT.ON);
    graphics.setBackgroundColor(EDGE);
    fill(graphics, getBounds());
    graphics.setBackgroundColor(FILL);
    fill(graphics, getBounds().getCopy().shrink(2, 2));
  }

  private void fill(Graphics graphics, Rectangle box) {
    var middle = box.getCenter();
    switch (spec.kind()) {
      case POSITION -> graphics.fillOval(box.getCopy().shrink(2, 2));
      case SIZE -> graphics.fillRectangle(box.getCopy().shrink(1, 1));
      case TRAVEL ->
          graphics.fillPolygon(
              new int[] {
                middle.x, box.y, box.right(), middle.y, middle.x, box.bottom(), box.x, middle.y
              });
      case DIRECTION -> graphics.fillOval(box);
    }
  }
}
