package dev.puttsmith.workbench.widgets.drawing;

import dev.puttsmith.drawing.CellRange;
import dev.puttsmith.drawing.MapShapes;
import dev.puttsmith.drawing.TileShapes;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.Bounds;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.widgets.Display;

/** Paints a map and its rails, with the top left corner of the first cell at the origin. */
public final class MapPainter {
  /** Below this many pixels a picture is a blur, and far too many of them are in view. */
  private static final int LEAST_PICTURE = 8;

  private static final PaletteData RGB_BITS = new PaletteData(0xff0000, 0xff00, 0xff);

  private final TileImageCache pictures;
  private final int size;

  public MapPainter(TileImageCache pictures) {
    this.pictures = pictures;
    size = pictures.size();
  }

  /** How far the rails reach beyond tiles of this size, in pixels. */
  public static int railWidth(int size) {
    return (int) Math.max(1, Math.round(MapShapes.RAIL * size));
  }

  /** Paints a hole's garden, map, slopes, lanes and devices, in the theme of the pictures. */
  public void paint(Graphics graphics, Hole hole) {
    Hole themed = hole.withTheme(pictures.theme());
    LandArtwork.gardenOf(themed).pictureAt(size).paint(graphics);
    paint(graphics, hole.map());
    LandArtwork.groundOf(themed, hole.fairway()).pictureAt(size).paint(graphics);
    hole.obstacles().forEach(device -> DevicePicture.of(device, themed, size).paint(graphics));
  }

  /** Paints only the cells that the clip touches. */
  public void paint(Graphics graphics, TileMap map) {
    Rectangle clip = graphics.getClip(new Rectangle()).expand(railWidth(size), railWidth(size));
    CellRange range =
        CellRange.of(
            map,
            new Bounds(tiles(clip.x), tiles(clip.y), tiles(clip.right()), tiles(clip.bottom())));
    MapShapes shapes = new MapShapes(map, range, pictures.colours());
    if (size >= LEAST_PICTURE) {
      range.forEach(cell -> paintCell(graphics, map, cell));
    } else if (range.width() > 0 && range.height() > 0) {
      paintPlainly(graphics, map, range);
    }
    Draw2dPainter.paint(graphics, size, shapes.rails(MapShapes.RAIL)::paintWith);
  }

  private void paintCell(Graphics graphics, TileMap map, Cell cell) {
    int glyph = map.glyphAt(cell);
    if (glyph == Tile.GREEN.glyph() && map.ownTile(glyph).isEmpty()) {
      // Most cells are green, and a fill is far quicker than a picture.
      graphics.setBackgroundColor(pictures.turfOf(cell));
      graphics.fillRectangle(cell.column() * size, cell.row() * size, size, size);
    } else {
      graphics.drawImage(pictures.of(glyph, map, cell), cell.column() * size, cell.row() * size);
    }
  }

  /**
   * One image with a pixel for each cell, stretched; and then the banks, which need their shape.
   */
  private void paintPlainly(Graphics graphics, TileMap map, CellRange range) {
    ImageData cells = new ImageData(range.width(), range.height(), 24, RGB_BITS);
    Map<Integer, Integer> colours = new HashMap<>();
    List<Cell> banks = new ArrayList<>();
    range.forEach(
        cell -> {
          int rgb = colours.computeIfAbsent(map.glyphAt(cell), glyph -> plainColourOf(glyph, map));
          cells.setPixel(cell.column() - range.left(), cell.row() - range.top(), rgb);
          if (size > 1 && map.tileAt(cell).corner().isPresent()) {
            banks.add(cell);
          }
        });
    Image image = new Image(Display.getCurrent(), cells);
    graphics.pushState();
    graphics.setInterpolation(SWT.NONE);
    graphics.drawImage(
        image,
        new Rectangle(0, 0, range.width(), range.height()),
        new Rectangle(range.left(), range.top(), range.width(), range.height()).scale(size));
    graphics.popState();
    image.dispose();
    banks.forEach(cell -> paintCell(graphics, map, cell));
  }

  private int plainColourOf(int glyph, TileMap map) {
    TileShapes tile = TileShapes.of(glyph, map, pictures.colours());
    return (tile.tile() == Tile.VOID ? TileColours.rgba(pictures.paper()) : tile.colour()).rgb();
  }

  private double tiles(int pixels) {
    return (double) pixels / size - 0.5;
  }
}
