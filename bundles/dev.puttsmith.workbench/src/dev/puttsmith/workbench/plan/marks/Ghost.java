package dev.puttsmith.workbench.plan.marks;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.workbench.drawing.Picture;
import dev.puttsmith.workbench.drawing.TilePictures;
import dev.puttsmith.workbench.plan.editing.Area;
import java.util.List;
import java.util.function.Supplier;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.geometry.Rectangle;

/**
 * What a touch of the brush would lay, faintly.
 *
 * @param pictures asked at each painting, because a zoom disposes of the last ones
 */
public record Ghost(Area area, Tile tile, Supplier<TilePictures> pictures, Grid grid)
    implements Picture {
  @Override
  public Rectangle bounds() {
    return grid.boundsOf(area);
  }

  @Override
  public void paint(Graphics graphics) {
    graphics.setAlpha(150);
    for (Cell cell : area.cells()) {
      graphics.drawImage(
          pictures.get().of(tile.glyph(), new TileMap(List.of()), cell),
          grid.boundsOf(Area.of(cell)).getLocation());
    }
  }
}
