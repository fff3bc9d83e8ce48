package dev.puttsmith.workbench.widgets.drawing;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Land;
import dev.puttsmith.game.lanes.Fairway;
import dev.puttsmith.physics.Bounds;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.draw2d.SWTGraphics;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;

/** A small picture of a whole hole. */
public final class ThumbnailPainter {
  private static final int LARGEST_TILE = 32;

  private ThumbnailPainter() {}

  /**
   * Paints the hole as large as fits, in the middle of an area. The void takes the background
   * colour of the GC. A map with more tiles than the area has pixels is cropped.
   */
  public static void paint(GC gc, Hole hole, Rectangle area) {
    Bounds box = extentOf(hole, hole.fairway());
    double fits = Math.min(area.width / (box.width() + 0.4), area.height / (box.height() + 0.4));
    int size = (int) Math.max(1, Math.min(LARGEST_TILE, fits));
    Rectangle clip = gc.getClipping();
    SWTGraphics graphics = new SWTGraphics(gc);
    try (TileImageCache pictures = new TileImageCache(size, gc.getBackground(), hole.theme())) {
      graphics.pushState();
      graphics.clipRect(new org.eclipse.draw2d.geometry.Rectangle(area));
      graphics.translate(area.x, area.y);
      Draw2dPainter.centre(graphics, box, size, area.width, area.height);
      new MapPainter(pictures).paint(graphics, hole);
      graphics.popState();
      graphics.dispose();
      gc.setBackground(pictures.paper());
      gc.setClipping(clip);
    }
  }

  /** The rectangle round a hole's map, lanes and garden, in tiles. */
  public static Bounds extentOf(Hole hole, Fairway fairway) {
    Optional<Bounds> tiles =
        Optional.of(hole.withLand(Land.NONE).bounds()).filter(box -> box.height() > 0);
    return Stream.of(tiles, fairway.bounds(), LandArtwork.gardenOf(hole).bounds())
        .flatMap(Optional::stream)
        .reduce(Bounds::with)
        .orElse(new Bounds(0, 0, 0, 0));
  }
}
