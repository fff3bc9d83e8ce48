package dev.puttsmith.workbench.plan.overlays;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.workbench.plan.editing.CellArea;
import dev.puttsmith.workbench.plan.editing.PaletteState;
import dev.puttsmith.workbench.plan.viewer.PixelGrid;
import dev.puttsmith.workbench.widgets.drawing.MapPicture;
import dev.puttsmith.workbench.widgets.drawing.TileImageCache;
import java.util.function.Supplier;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.geometry.Rectangle;

/**
 * What a touch of the brush would lay, faintly.
 *
 * @param pictures asked at each painting, because a zoom disposes of the last ones
 */
record BrushGhostPicture(
    PaletteState.Dab dab, TileMap map, Supplier<TileImageCache> pictures, PixelGrid grid)
    implements MapPicture {
  @Override
  public Rectangle bounds() {
    return grid.boundsOf(dab.area());
  }

  @Override
  public void paint(Graphics graphics) {
    graphics.setAlpha(150);
    for (Cell cell : dab.area().cells()) {
      graphics.drawImage(
          pictures.get().of(dab.tile().glyph(), map, cell),
          grid.boundsOf(CellArea.of(cell)).getLocation());
    }
  }
}
