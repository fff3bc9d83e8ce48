package dev.puttsmith.workbench.widgets.drawing;

import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.eclipse.draw2d.FigureUtilities;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.geometry.Dimension;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Path;
import org.eclipse.swt.widgets.Display;

/** One stroke of a drawing, measured in tiles. Its colour may be translucent. */
sealed interface PlanShape {
  Bounds bounds();

  void paint(Graphics graphics, int size);

  /** The same shape with each of its points taken elsewhere, and its widths by a factor. */
  PlanShape moved(UnaryOperator<Point> places, double factor);

  /** A filled circle. */
  record Disc(Color colour, Point centre, double radius) implements PlanShape {
    @Override
    public PlanShape moved(UnaryOperator<Point> places, double factor) {
      return new Disc(colour, places.apply(centre), factor * radius);
    }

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
  record Polygon(Color colour, List<Point> corners) implements PlanShape {
    @Override
    public PlanShape moved(UnaryOperator<Point> places, double factor) {
      return new Polygon(colour, corners.stream().map(places).toList());
    }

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
  record Letter(Color colour, Point centre, String text) implements PlanShape {
    @Override
    public PlanShape moved(UnaryOperator<Point> places, double factor) {
      return new Letter(colour, places.apply(centre), text);
    }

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

  /** A line with round ends and joints, of a width in tiles, but no thinner than so many pixels. */
  record Line(Color colour, List<Point> points, boolean closed, double width, int leastPixels)
      implements PlanShape {
    @Override
    public PlanShape moved(UnaryOperator<Point> places, double factor) {
      return new Line(
          colour, points.stream().map(places).toList(), closed, factor * width, leastPixels);
    }

    @Override
    public Bounds bounds() {
      return Bounds.around(points).grown(width / 2);
    }

    @Override
    public void paint(Graphics graphics, int size) {
      Path path = new Path(Display.getCurrent());
      Point start = points.get(closed ? points.size() - 1 : 0);
      path.moveTo(pixel(start.x(), size), pixel(start.y(), size));
      points.forEach(point -> path.lineTo(pixel(point.x(), size), pixel(point.y(), size)));
      graphics.setAlpha(colour.getAlpha());
      graphics.setForegroundColor(colour);
      graphics.setLineWidth((int) Math.max(leastPixels, Math.round(width * size)));
      graphics.setLineCap(SWT.CAP_ROUND);
      graphics.setLineJoin(SWT.JOIN_ROUND);
      graphics.drawPath(path);
      path.dispose();
    }
  }

  /** Words on a card, in the font of the view, left out when the view is zoomed far out. */
  record Caption(Color card, Point centre, String text) implements PlanShape {
    private static final int LEAST_SIZE = 14;

    @Override
    public PlanShape moved(UnaryOperator<Point> places, double factor) {
      return new Caption(card, places.apply(centre), text);
    }

    @Override
    public Bounds bounds() {
      return Bounds.around(List.of(centre));
    }

    @Override
    public void paint(Graphics graphics, int size) {
      if (size >= LEAST_SIZE) {
        Rectangle box =
            pixels(bounds(), size)
                .setSize(FigureUtilities.getStringExtents(text, graphics.getFont()));
        box.translate(-box.width / 2, -box.height / 2);
        graphics.setAlpha(card.getAlpha());
        graphics.setBackgroundColor(card);
        graphics.fillRoundRectangle(box.getExpanded(4, 0), 8, 8);
        graphics.setAlpha(255);
        graphics.setForegroundColor(TileColours.inkOn(card, 1));
        graphics.drawString(text, box.x, box.y);
      }
    }
  }

  static Rectangle pixels(Bounds box, int size) {
    return new Rectangle(
        (int) pixel(box.left(), size),
        (int) pixel(box.top(), size),
        (int) (box.width() * size),
        (int) (box.height() * size));
  }

  /** Moves the origin so that a box is in the middle of so many pixels. */
  static void centre(Graphics graphics, Bounds box, int size, int width, int height) {
    graphics.translate(
        Math.round(width / 2f - pixel(box.left() + box.width() / 2, size)),
        Math.round(height / 2f - pixel(box.top() + box.height() / 2, size)));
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
