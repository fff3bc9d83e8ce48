package dev.puttsmith.workbench.plan.board;

import dev.puttsmith.game.Direction;
import dev.puttsmith.workbench.plan.editing.CellArea;
import dev.puttsmith.workbench.plan.editing.MapResizer;
import dev.puttsmith.workbench.widgets.UiTheme;
import dev.puttsmith.workbench.widgets.drawing.MapPainter;
import java.util.List;
import java.util.Optional;
import org.eclipse.draw2d.Cursors;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.handles.AbstractHandle;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;

/** The strip just outside one side of the map, or the square outside a corner. */
final class MapResizeHandle extends AbstractHandle {
  private static final int DEPTH = 10;
  private static final int GRIP_LENGTH = 22;

  private final PlanController controller;
  private final List<Direction> sides;
  private final int dx;
  private final int dy;

  MapResizeHandle(HoleEditPart part, List<Direction> sides) {
    this.sides = sides;
    controller = part.controller();
    dx = sides.stream().mapToInt(Direction::dx).sum();
    dy = sides.stream().mapToInt(Direction::dy).sum();
    setOwner(part);
    setLocator(handle -> handle.setBounds(place()));
    if (sides.size() == 1) {
      setCursor(dx == 0 ? Cursors.SIZENS : Cursors.SIZEWE);
    } else {
      setCursor(dx == dy ? Cursors.SIZENWSE : Cursors.SIZENESW);
    }
  }

  void refresh() {
    setVisible(
        controller.editContext().editable().isPresent()
            && controller.hole().map().height() > 0
            && !controller.editContext().palette().drawsBanks());
    setBackgroundColor(controller.look().colour(UiTheme.Role.FAINT_INK));
    revalidate();
  }

  private Rectangle place() {
    Rectangle map =
        controller.zoomController().grid().boundsOf(CellArea.of(controller.hole().map()));
    int depth = MapPainter.railWidth(controller.zoomController().grid().size()) + DEPTH;
    return new Rectangle(
        dx < 0 ? -depth : dx * map.width,
        dy < 0 ? -depth : dy * map.height,
        dx == 0 ? map.width : depth,
        dy == 0 ? map.height : depth);
  }

  @Override
  public void setBackgroundColor(Color colour) {
    if (!colour.equals(getLocalBackgroundColor())) {
      super.setBackgroundColor(colour);
    }
  }

  @Override
  protected DragTracker createDragTracker() {
    return new GestureTracker(
        controller, press -> Optional.of(MapResizer.dragging(controller.hole(), sides, press)));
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
