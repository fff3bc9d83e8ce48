package dev.puttsmith.workbench.plan.board;

import dev.puttsmith.workbench.drawing.TileColours;
import dev.puttsmith.workbench.plan.editing.Grip;
import org.eclipse.draw2d.Cursors;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.handles.AbstractHandle;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;

/** A handle whose shape says what it changes: a dot, a square, a diamond or a ring. */
final class GripHandle extends AbstractHandle {
  private static final Color FILL = TileColours.colour(0xffffff);
  private static final Color EDGE = TileColours.colour(0x1c4f86);
  private static final int RADIUS = 6;

  private final DevicePart part;
  private final int index;

  GripHandle(DevicePart part, int index) {
    this.part = part;
    this.index = index;

    setOwner(part);
    setLocator(
        handle ->
            handle.setBounds(part.holePart().board().lens().grid().around(grip().at(), RADIUS)));
    refresh();
  }

  void refresh() {
    setCursor(grip().kind() == Grip.Kind.POSITION ? Cursors.SIZEALL : Cursors.HAND);
    revalidate();
    repaint();
  }

  private Grip grip() {
    return part.grips().get(index);
  }

  @Override
  protected DragTracker createDragTracker() {
    return part.pulling(press -> grip());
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
    switch (grip().kind()) {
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
