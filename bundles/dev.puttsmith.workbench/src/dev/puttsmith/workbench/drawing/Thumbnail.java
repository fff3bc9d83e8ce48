package dev.puttsmith.workbench.drawing;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.TileMap;
import org.eclipse.draw2d.SWTGraphics;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;

/** A small picture of a whole hole. */
public final class Thumbnail {
  private static final int LARGEST_TILE = 32;

  private Thumbnail() {}

  /**
   * Paints the hole as large as fits, in the middle of an area. The void takes the background
   * colour of the GC. A map with more tiles than the area has pixels is cropped.
   */
  public static void paint(GC gc, Hole hole, Rectangle area) {
    TileMap map = hole.map();
    double fits = Math.min(area.width / (map.width() + 0.4), area.height / (map.height() + 0.4));
    int size = (int) Math.max(1, Math.min(LARGEST_TILE, fits));
    Rectangle clip = gc.getClipping();
    SWTGraphics graphics = new SWTGraphics(gc);
    try (TilePictures pictures = new TilePictures(size, gc.getBackground())) {
      graphics.pushState();
      graphics.clipRect(new org.eclipse.draw2d.geometry.Rectangle(area));
      graphics.translate(
          area.x + (area.width - map.width() * size) / 2,
          area.y + (area.height - map.height() * size) / 2);
      new MapPainter(pictures).paint(graphics, hole);
      graphics.popState();
      graphics.dispose();
      gc.setBackground(pictures.paper());
      gc.setClipping(clip);
    }
  }
}
