package dev.puttsmith.workbench.plan.marks;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.workbench.drawing.Picture;
import dev.puttsmith.workbench.drawing.TilePictures;
import dev.puttsmith.workbench.plan.editing.Area;
import dev.puttsmith.workbench.plan.editing.Kit;
import java.util.function.Supplier;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.geometry.Rectangle;

/**
 * What a touch of the brush would lay, faintly.
 *
 * @param pictures asked at each painting, because a zoom disposes of the last ones
 */
public record Ghost(Kit.Dab dab, TileMap map, Supplier<TilePictures> pictures, Grid grid)
    implements Picture {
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
          grid.boundsOf(Area.of(cell)).getLocation());
    }
  }
}
