package dev.puttsmith.workbench.plan.viewer;

import dev.puttsmith.workbench.plan.grips.Grip;
import dev.puttsmith.workbench.widgets.drawing.TileColours;
import java.util.Optional;
import org.eclipse.draw2d.Cursors;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.RequestConstants;
import org.eclipse.gef.handles.AbstractHandle;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;

/** A handle whose shape says what it changes: a dot, a square, a diamond or a ring. */
final class GripHandle extends AbstractHandle {
  private static final Color FILL = TileColours.colour(0xffffff);
  private static final Color EDGE = TileColours.colour(0x1c4f86);
  private static final int RADIUS = 6;

  private Grip<?> grip;

  GripHandle(GrippableEditPart<?> part, Grip<?> first) {
    setOwner(part);
    setLocator(handle -> handle.setBounds(part.grid().around(grip.at(), RADIUS)));
    show(first);
  }

  void show(Grip<?> next) {
    grip = next;
    setDragTracker(null);
    setCursor(grip.kind() == Grip.Kind.POSITION ? Cursors.SIZEALL : Cursors.HAND);
    revalidate();
    repaint();
  }

  @Override
  protected DragTracker createDragTracker() {
    return new GripTracker(
        (GrippableEditPart<?>) getOwner(), RequestConstants.REQ_RESIZE, press -> Optional.of(grip));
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
    switch (grip.kind()) {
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
