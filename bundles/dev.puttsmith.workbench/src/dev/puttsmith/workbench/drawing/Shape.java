package dev.puttsmith.workbench.drawing;

import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.function.Consumer;
import org.eclipse.draw2d.FigureUtilities;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.geometry.Dimension;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Path;
import org.eclipse.swt.widgets.Display;

/** One stroke of a drawing, measured in tiles. Its colour may be translucent. */
sealed interface Shape {
  Bounds bounds();

  void paint(Graphics graphics, int size);

  /** A filled circle. */
  record Disc(Color colour, Point centre, double radius) implements Shape {
    @Override
    public Bounds bounds() {
      return Bounds.around(List.of(centre)).grown(radius);
    }

    @Override
    public void paint(Graphics graphics, int size) {
      float left = pixel(centre.x() - radius, size);
      float top = pixel(centre.y() - radius, size);
      float side = (float) (2 * radius * size);
      fill(graphics, colour, path -> path.addArc(left, top, side, side, 0, 360));
    }
  }

  /** A filled polygon. */
  record Polygon(Color colour, List<Point> corners) implements Shape {
    /** A straight line with square ends. */
    static Polygon line(Color colour, Point from, Point to, double width) {
      return new Polygon(
          colour, from.oblong(from.angleTo(to), 0, from.distanceTo(to), -width / 2, width / 2));
    }

    /** An arrowhead round a place, pointing along an aim. */
    static Polygon arrowhead(Color colour, Point at, double angle, double radius) {
      return new Polygon(
          colour,
          List.of(
              at.towards(angle, radius, 0),
              at.towards(angle, -0.8 * radius, radius),
              at.towards(angle, -0.3 * radius, 0),
              at.towards(angle, -0.8 * radius, -radius)));
    }

    @Override
    public Bounds bounds() {
      return Bounds.around(corners);
    }

    @Override
    public void paint(Graphics graphics, int size) {
      Point last = corners.get(corners.size() - 1);
      fill(
          graphics,
          colour,
          path -> {
            path.moveTo(pixel(last.x(), size), pixel(last.y(), size));
            corners.forEach(
                corner -> path.lineTo(pixel(corner.x(), size), pixel(corner.y(), size)));
          });
    }
  }

  /** A character in the font of the view, left out where it would not fit in a tile. */
  record Letter(Color colour, Point centre, String text) implements Shape {
    @Override
    public Bounds bounds() {
      return Bounds.around(List.of(centre)).grown(0.5);
    }

    @Override
    public void paint(Graphics graphics, int size) {
      Dimension extent = FigureUtilities.getStringExtents(text, graphics.getFont());
      if (Math.max(extent.width, extent.height) <= size) {
        graphics.setAlpha(colour.getAlpha());
        graphics.setForegroundColor(colour);
        graphics.drawString(
            text,
            Math.round(pixel(centre.x(), size) - extent.width / 2f),
            Math.round(pixel(centre.y(), size) - extent.height / 2f));
      }
    }
  }

  static float pixel(double tiles, int size) {
    return (float) ((tiles + 0.5) * size);
  }

  private static void fill(Graphics graphics, Color colour, Consumer<Path> outline) {
    Path path = new Path(Display.getCurrent());
    outline.accept(path);
    graphics.setAlpha(colour.getAlpha());
    graphics.setBackgroundColor(colour);
    graphics.fillPath(path);
    path.dispose();
  }
}
