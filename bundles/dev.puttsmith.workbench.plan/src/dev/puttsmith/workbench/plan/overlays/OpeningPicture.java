package dev.puttsmith.workbench.plan.overlays;

import dev.puttsmith.game.Direction;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.pieces.PieceOpening;
import dev.puttsmith.workbench.plan.editing.CellArea;
import dev.puttsmith.workbench.plan.viewer.PixelGrid;
import dev.puttsmith.workbench.widgets.drawing.MapPainter;
import dev.puttsmith.workbench.widgets.drawing.MapPicture;
import dev.puttsmith.workbench.widgets.drawing.TileColours;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;

/**
 * An opening of a piece: a bar in the place of the rail, and an arrowhead that leads out.
 *
 * @param cells those of the opening, in pixels
 */
record OpeningPicture(Rectangle cells, Direction side, int rail, Color colour)
    implements MapPicture {
  private static final Color CHALK = TileColours.colour(0xffffff);
  private static final int ARROW = 6;

  static OpeningPicture of(PieceOpening opening, TileMap map, PixelGrid grid, Color colour) {
    CellArea cells = CellArea.filledBy(opening.cellsIn(map)).orElseThrow();
    return new OpeningPicture(
        grid.boundsOf(cells), opening.side(), MapPainter.railWidth(grid.size()), colour);
  }

  @Override
  public Rectangle bounds() {
    return cells.getExpanded(rail + ARROW, rail + ARROW);
  }

  @Override
  public void paint(Graphics graphics) {
    int dx = side.dx();
    int dy = side.dy();
    int thickness = Math.max(3, rail);
    Rectangle bar =
        new Rectangle(
            dx < 0 ? cells.x - thickness : cells.x + dx * cells.width,
            dy < 0 ? cells.y - thickness : cells.y + dy * cells.height,
            dx == 0 ? cells.width : thickness,
            dy == 0 ? cells.height : thickness);
    graphics.setBackgroundColor(colour);
    graphics.fillRectangle(bar);
    graphics.setAntialias(SWT.ON);
    graphics.setBackgroundColor(CHALK);
    int x = bar.getCenter().x - dx * (thickness / 2 + ARROW + 2);
    int y = bar.getCenter().y - dy * (thickness / 2 + ARROW + 2);
    graphics.fillPolygon(
        new int[] {
          x + dx * ARROW,
          y + dy * ARROW,
          x + dy * ARROW,
          y + dx * ARROW,
          x - dy * ARROW,
          y - dx * ARROW
        });
  }
}
