package dev.puttsmith.workbench.plan.viewer;

import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.plan.editing.CellArea;
import java.util.List;
import org.eclipse.draw2d.geometry.Rectangle;

/**
 * Converts between tiles and pixels, counted from the map's top left corner.
 *
 * @param size the side of a tile in pixels
 */
public record PixelGrid(int size) {
  public Rectangle boundsOf(CellArea area) {
    return new Rectangle(
        area.left() * size, area.top() * size, area.width() * size, area.height() * size);
  }

  public Rectangle boundsOf(Bounds box) {
    int left = pixel(box.left());
    int top = pixel(box.top());
    return new Rectangle(left, top, pixel(box.right()) - left, pixel(box.bottom()) - top);
  }

  public int pixel(double tiles) {
    return (int) Math.round((tiles + 0.5) * size);
  }

  /** The place, in tiles, of the middle of a pixel. */
  public Point placeAt(int x, int y) {
    return new Point((x + 0.5) / size - 0.5, (y + 0.5) / size - 0.5);
  }

  /** A square around a place. */
  public Rectangle around(Point place, int radius) {
    return new Rectangle(
        pixel(place.x()) - radius, pixel(place.y()) - radius, 2 * radius, 2 * radius);
  }

  /** The box around some places, with a margin. */
  public Rectangle around(List<Point> places, int margin) {
    return places.stream()
        .map(place -> around(place, margin))
        .reduce(Rectangle::union)
        .orElseGet(Rectangle::new);
  }
}
