package dev.puttsmith.workbench.plan.hole;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.workbench.plan.editing.CellArea;
import dev.puttsmith.workbench.plan.viewer.PixelGrid;
import dev.puttsmith.workbench.widgets.drawing.MapPainter;
import dev.puttsmith.workbench.widgets.drawing.TileImageCache;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.draw2d.Figure;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.SWTGraphics;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageGcDrawer;
import org.eclipse.swt.widgets.Display;

/**
 * The tiles and rails. They are drawn into small square images, of which a change redraws only
 * those with changed cells; any other repaint, such as that of a pan or under a device, copies
 * images.
 */
final class MapFigure extends Figure {
  /** The images that were painted last are kept, up to a large screen's worth of pixels. */
  private static final int MOST_PIXELS = 3840 * 2160;

  private final Map<Rectangle, Image> chunks = new LinkedHashMap<>(16, 0.75f, true);
  private TileMap map = new TileMap(List.of());
  private TileImageCache tiles;

  void show(TileMap next, TileImageCache nextTiles) {
    PixelGrid grid = new PixelGrid(nextTiles.size());
    int rail = MapPainter.railWidth(grid.size());
    if (nextTiles == tiles
        && CellArea.of(next).equals(CellArea.of(map))
        && next.ownTiles().equals(map.ownTiles())) {
      for (Cell changed : next.cellsChangedSince(map)) {
        Rectangle box = grid.boundsOf(CellArea.of(changed)).expand(rail, rail);
        forEachChunk(box, this::drop);
        repaint(box);
      }
    } else {
      dropAll();
      setBounds(grid.boundsOf(CellArea.of(next)).expand(rail, rail));
      repaint();
    }
    map = next;
    tiles = nextTiles;
  }

  @Override
  public void removeNotify() {
    dropAll();
    super.removeNotify();
  }

  @Override
  protected void paintFigure(Graphics graphics) {
    forEachChunk(
        graphics.getClip(new Rectangle()).intersect(getBounds()),
        chunk -> graphics.drawImage(chunks.computeIfAbsent(chunk, this::draw), chunk.x, chunk.y));
    while (chunks.size() * chunkSide() * chunkSide() > MOST_PIXELS) {
      drop(chunks.keySet().iterator().next());
    }
  }

  /**
   * In pixels: few enough cells to redraw within a stroke, and few enough images to fill a view.
   */
  private int chunkSide() {
    return Math.max(32, Math.min(128, 16 * tiles.size()));
  }

  private void forEachChunk(Rectangle box, Consumer<Rectangle> action) {
    int side = chunkSide();
    for (int y = Math.floorDiv(box.y, side) * side; y < box.bottom(); y += side) {
      for (int x = Math.floorDiv(box.x, side) * side; x < box.right(); x += side) {
        action.accept(new Rectangle(x, y, side, side));
      }
    }
  }

  private Image draw(Rectangle chunk) {
    ImageGcDrawer drawer =
        new ImageGcDrawer() {
          @Override
          public void drawOn(GC gc, int width, int height) {
            SWTGraphics graphics = new SWTGraphics(gc);
            graphics.translate(-chunk.x, -chunk.y);
            graphics.clipRect(chunk);
            new MapPainter(tiles).paint(graphics, map);
            graphics.dispose();
          }

          /** The garden shows beside the rails. */
          @Override
          public int getGcStyle() {
            return SWT.TRANSPARENT;
          }
        };
    return new Image(Display.getCurrent(), drawer, chunk.width, chunk.height);
  }

  private void dropAll() {
    List.copyOf(chunks.keySet()).forEach(this::drop);
  }

  private void drop(Rectangle chunk) {
    Optional.ofNullable(chunks.remove(chunk)).ifPresent(Image::dispose);
  }
}
