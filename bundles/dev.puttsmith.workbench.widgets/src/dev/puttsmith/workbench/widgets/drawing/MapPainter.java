package dev.puttsmith.workbench.widgets.drawing;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Direction;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.swt.graphics.Color;

/** Paints a map and its rails, with the top left corner of the first cell at the origin. */
public final class MapPainter {
  /** Below this many pixels a picture is a blur, and far too many of them are in view. */
  private static final int LEAST_PICTURE = 8;

  static final Color RAIL = TileColours.colour(0x96622f);

  private final TileImageCache pictures;
  private final int size;

  public MapPainter(TileImageCache pictures) {
    this.pictures = pictures;
    size = pictures.size();
  }

  /** How far the rails reach beyond tiles of this size, in pixels. */
  public static int railWidth(int size) {
    return Math.max(1, (size + 3) / 7);
  }

  /** Paints a hole's garden, map, slopes, lanes and devices. */
  public void paint(Graphics graphics, Hole hole) {
    LandArtwork.gardenOf(hole).pictureAt(size).paint(graphics);
    paint(graphics, hole.map());
    LandArtwork.groundOf(hole, hole.fairway()).pictureAt(size).paint(graphics);
    hole.devices().forEach(device -> DevicePicture.of(device, hole, size).paint(graphics));
  }

  /** Paints only the cells that the clip touches. */
  public void paint(Graphics graphics, TileMap map) {
    Rectangle clip = graphics.getClip(new Rectangle()).expand(railWidth(size), railWidth(size));
    int left = Math.max(0, clip.x / size);
    int top = Math.max(0, clip.y / size);
    int right = Math.min(map.width(), clip.right() / size + 1);
    int bottom = Math.min(map.height(), clip.bottom() / size + 1);
    for (int row = top; row < bottom; row++) {
      paintRow(graphics, map, row, left, right);
    }
    graphics.setBackgroundColor(RAIL);
    for (int row = top; row < bottom; row++) {
      for (int column = left; column < right; column++) {
        paintRails(graphics, map, new Cell(column, row));
      }
    }
  }

  private void paintRow(Graphics graphics, TileMap map, int row, int left, int right) {
    int column = left;
    while (column < right) {
      Cell first = new Cell(column++, row);
      int glyph = map.glyphAt(first);
      if (size >= LEAST_PICTURE && glyph == Tile.GREEN.glyph()) {
        // Most cells are green, and a fill is far quicker than a picture.
        graphics.setBackgroundColor(TileImageCache.turfOf(first));
        graphics.fillRectangle(first.column() * size, row * size, size, size);
      } else if (size >= LEAST_PICTURE || size > 1 && map.tileAt(first).corner().isPresent()) {
        graphics.drawImage(pictures.of(glyph, map, first), first.column() * size, row * size);
      } else {
        while (column < right && map.glyphAt(new Cell(column, row)) == glyph) {
          column++;
        }
        graphics.setBackgroundColor(colourOf(map, first));
        graphics.fillRectangle(
            first.column() * size, row * size, (column - first.column()) * size, size);
      }
    }
  }

  private Color colourOf(TileMap map, Cell cell) {
    return isVoid(map, cell) ? pictures.paper() : plainColourOf(map, cell);
  }

  static Color plainColourOf(TileMap map, Cell cell) {
    return map.ownTileAt(cell)
        .map(own -> new Color(TileColours.of(own)))
        .orElseGet(() -> TilePainter.colourOf(map.glyphAt(cell)));
  }

  /** A rail stands on the void's side of an edge, and runs on round the corner if that is free. */
  private void paintRails(Graphics graphics, TileMap map, Cell cell) {
    if (isVoid(map, cell)) {
      return;
    }
    for (Direction side : Direction.values()) {
      Cell beyond = cell.step(side);
      if (isVoid(map, beyond)) {
        Direction next = side.clockwise();
        graphics.fillRectangle(rim(cell, side.dx(), side.dy()));
        if (isVoid(map, beyond.step(next))) {
          graphics.fillRectangle(rim(cell, side.dx() + next.dx(), side.dy() + next.dy()));
        }
      }
    }
  }

  /** The strip beside a cell, or the square at its corner. */
  private Rectangle rim(Cell cell, int dx, int dy) {
    int rail = railWidth(size);
    return new Rectangle(
        cell.column() * size + (dx < 0 ? -rail : dx * size),
        cell.row() * size + (dy < 0 ? -rail : dy * size),
        dx == 0 ? size : rail,
        dy == 0 ? size : rail);
  }

  private static boolean isVoid(TileMap map, Cell cell) {
    return map.tileAt(cell) == Tile.VOID;
  }
}
