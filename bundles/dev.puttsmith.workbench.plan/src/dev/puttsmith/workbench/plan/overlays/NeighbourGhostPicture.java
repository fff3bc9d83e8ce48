package dev.puttsmith.workbench.plan.overlays;

import dev.puttsmith.game.Direction;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.workbench.plan.editing.CellArea;
import dev.puttsmith.workbench.widgets.drawing.MapPainter;
import dev.puttsmith.workbench.widgets.drawing.MapPicture;
import dev.puttsmith.workbench.widgets.drawing.TileImageCache;
import java.util.function.Supplier;
import org.eclipse.draw2d.FigureUtilities;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.geometry.Dimension;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.swt.graphics.Color;

/**
 * A piece from the library, faintly, beside the one that is being painted.
 *
 * @param caption its title, and whether it has stopped fitting
 * @param pictures asked at each painting, because a zoom disposes of the last ones
 */
record NeighbourGhostPicture(
    Hole body, Rectangle bounds, String caption, Color ink, Supplier<TileImageCache> pictures)
    implements MapPicture {
  private static final int VEIL = 115;

  /** The cells that a neighbour takes up, counted as those of the piece that it lies beside. */
  static CellArea areaOf(TileMap neighbour, Direction side, TileMap beside) {
    return CellArea.of(neighbour)
        .shifted(
            side.dx() * (side.dx() < 0 ? neighbour : beside).width(),
            side.dy() * (side.dy() < 0 ? neighbour : beside).height());
  }

  @Override
  public void paint(Graphics graphics) {
    graphics.pushState();
    graphics.translate(bounds.x, bounds.y);
    new MapPainter(pictures.get()).paint(graphics, body);
    graphics.popState();
    graphics.setBackgroundColor(pictures.get().paper());
    graphics.setAlpha(VEIL);
    graphics.fillRectangle(bounds);
    Dimension extent = FigureUtilities.getStringExtents(caption, graphics.getFont());
    Rectangle label = new Rectangle(bounds.x + 4, bounds.y + 4, extent.width + 6, extent.height);
    graphics.setAlpha(220);
    graphics.fillRoundRectangle(label, 6, 6);
    graphics.setAlpha(255);
    graphics.setForegroundColor(ink);
    graphics.drawString(caption, label.x + 3, label.y);
  }
}
