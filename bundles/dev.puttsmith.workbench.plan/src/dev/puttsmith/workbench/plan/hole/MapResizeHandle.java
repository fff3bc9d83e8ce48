package dev.puttsmith.workbench.plan.hole;

import dev.puttsmith.workbench.plan.editing.CellArea;
import dev.puttsmith.workbench.plan.viewer.PixelGrid;
import dev.puttsmith.workbench.widgets.UiTheme;
import dev.puttsmith.workbench.widgets.drawing.MapPainter;
import java.util.List;
import org.eclipse.draw2d.Cursors;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.PositionConstants;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.EditPart;
import org.eclipse.gef.handles.AbstractHandle;
import org.eclipse.gef.tools.ResizeTracker;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;

/** The strip just outside one side of the map, or the square outside a corner. */
final class MapResizeHandle extends AbstractHandle {
  private static final int DEPTH = 10;
  private static final int GRIP_LENGTH = 22;

  private final MapEditPart part;
  private final int dx;
  private final int dy;

  /** On the side, or at the corner, that lies this way from the middle. */
  MapResizeHandle(MapEditPart part, int dx, int dy) {
    this.part = part;
    this.dx = dx;
    this.dy = dy;
    setOwner(part);
    setLocator(handle -> handle.setBounds(place()));
    setCursor(Cursors.getDirectionalCursor(direction()));
  }

  void refresh() {
    Color ink = part.getViewer().look().colour(UiTheme.Role.FAINT_INK);
    if (!ink.equals(getLocalBackgroundColor())) {
      setBackgroundColor(ink);
    }
    setVisible(part.element().resizable());
    setBounds(place());
  }

  private int direction() {
    return (dx < 0 ? PositionConstants.WEST : dx * PositionConstants.EAST)
        | (dy < 0 ? PositionConstants.NORTH : dy * PositionConstants.SOUTH);
  }

  private Rectangle place() {
    PixelGrid grid = part.getViewer().zoomController().grid();
    Rectangle map = grid.boundsOf(CellArea.of(part.element().map()));
    int depth = MapPainter.railWidth(grid.size()) + DEPTH;
    return new Rectangle(
        dx < 0 ? -depth : dx * map.width,
        dy < 0 ? -depth : dy * map.height,
        dx == 0 ? map.width : depth,
        dy == 0 ? map.height : depth);
  }

  /** The map is resized without being selected. */
  @Override
  protected DragTracker createDragTracker() {
    return new ResizeTracker(part, direction()) {
      @Override
      protected List<EditPart> createOperationSet() {
        return List.of(part);
      }
    };
  }

  @Override
  protected void paintFigure(Graphics graphics) {
    Rectangle strip = getBounds();
    int width = dx == 0 ? GRIP_LENGTH : 4;
    int height = dy == 0 ? GRIP_LENGTH : 4;
    var middle =
        strip
            .getCenter()
            .translate(dx * (strip.width - DEPTH) / 2, dy * (strip.height - DEPTH) / 2);
    graphics.setAntialias(SWT.ON);
    graphics.fillRoundRectangle(
        new Rectangle(middle.x - width / 2, middle.y - height / 2, width, height), 4, 4);
  }
}
