package dev.puttsmith.workbench.widgets.drawing;

import dev.puttsmith.drawing.PlanCaption;
import dev.puttsmith.drawing.PlanPath;
import dev.puttsmith.drawing.PlanShape;
import dev.puttsmith.drawing.Rgba;
import dev.puttsmith.drawing.ShapePainter;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.function.Consumer;
import org.eclipse.draw2d.FigureUtilities;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.SWTGraphics;
import org.eclipse.draw2d.geometry.Dimension;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.jface.resource.FontDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageGcDrawer;
import org.eclipse.swt.graphics.Path;
import org.eclipse.swt.widgets.Display;

/**
 * Paints shapes on a map whose top left corner is at the origin.
 *
 * @param size the side of a tile in pixels
 */
record Draw2dPainter(Graphics graphics, int size) implements ShapePainter {
  private static final int LEAST_LETTER = 5;
  private static final int ICON = 128;
  private static final int LEAST_CAPTIONED_TILE = 14;

  /** Paints smoothly, and leaves the graphics as they were. */
  static void paint(Graphics graphics, int size, Consumer<Draw2dPainter> painting) {
    graphics.pushState();
    graphics.setAntialias(SWT.ON);
    graphics.setFillRule(SWT.FILL_WINDING);
    graphics.setLineJoin(SWT.JOIN_ROUND);
    painting.accept(new Draw2dPainter(graphics, size));
    graphics.popState();
  }

  /** A square picture of shapes on a colour, with the middle of a box in its middle. */
  static Image image(int side, Color ground, List<PlanShape> shapes, Bounds box, int size) {
    ImageGcDrawer drawer =
        (gc, width, height) -> {
          gc.setBackground(ground);
          gc.fillRectangle(0, 0, width, height);
          SWTGraphics graphics = new SWTGraphics(gc);
          centre(graphics, box, size, width, height);
          paint(graphics, size, painter -> painter.paint(shapes));
          graphics.dispose();
        };
    return new Image(Display.getCurrent(), drawer, side, side);
  }

  /** Moves the origin so that a box is in the middle of so many pixels. */
  static void centre(Graphics graphics, Bounds box, int size, int width, int height) {
    graphics.translate(
        Math.round(width / 2f - pixel(box.left() + box.width() / 2, size)),
        Math.round(height / 2f - pixel(box.top() + box.height() / 2, size)));
  }

  /** The whole pixels that are nearest to a box, and at least one each way. */
  static Rectangle pixels(Bounds box, int size) {
    int left = Math.round(pixel(box.left(), size));
    int top = Math.round(pixel(box.top(), size));
    int width = Math.round(pixel(box.right(), size)) - left;
    int height = Math.round(pixel(box.bottom(), size)) - top;
    return new Rectangle(
        width > 0 ? left : (int) Math.floor(pixel(box.left() + box.width() / 2, size)),
        height > 0 ? top : (int) Math.floor(pixel(box.top() + box.height() / 2, size)),
        Math.max(1, width),
        Math.max(1, height));
  }

  @Override
  public void fill(PlanShape.Filled shape) {
    use(shape.colour());
    trace(shape.path(), graphics::fillPath);
  }

  @Override
  public void stroke(PlanShape.Stroked shape) {
    use(shape.colour());
    graphics.setLineWidth((int) Math.max(shape.leastPixels(), Math.round(shape.width() * size)));
    graphics.setLineCap(shape.roundEnds() ? SWT.CAP_ROUND : SWT.CAP_FLAT);
    trace(shape.path(), graphics::drawPath);
  }

  @Override
  public void boxes(PlanShape.Boxes shape) {
    use(shape.colour());
    shape.boxes().forEach(box -> graphics.fillRectangle(pixels(box, size)));
  }

  @Override
  public void letter(PlanShape.Letter shape) {
    int points = (int) Math.round(0.75 * shape.height() * size);
    if (points >= LEAST_LETTER) {
      FontDescriptor face =
          JFaceResources.getDefaultFontDescriptor().setStyle(SWT.BOLD).setHeight(points);
      Font usual = graphics.getFont();
      use(shape.colour());
      graphics.setFont(JFaceResources.getResources().get(face));
      graphics.drawString(shape.text(), boxOf(shape.text(), shape.centre()).getLocation());
      graphics.setFont(usual);
    }
  }

  @Override
  public void picture(PlanShape.Picture shape) {
    Image image = JFaceResources.getResources().get(new ArtDescriptor(shape.file(), ICON));
    org.eclipse.swt.graphics.Rectangle whole = image.getBounds();
    double scale = shape.half() / Math.max(whole.width, whole.height);
    Point centre = shape.centre();
    if (whole.width == 1) {
      paint(shape.standIn());
    } else {
      graphics.setAlpha(255);
      graphics.drawImage(
          image,
          new Rectangle(whole),
          pixels(
              Bounds.around(
                  List.of(
                      centre.plus(-scale * whole.width, -scale * whole.height),
                      centre.plus(scale * whole.width, scale * whole.height))),
              size));
    }
  }

  /** In the font of the view, and left out when the view is zoomed far out. */
  void caption(PlanCaption caption) {
    if (size >= LEAST_CAPTIONED_TILE) {
      Rectangle box = boxOf(caption.text(), caption.centre());
      use(caption.card());
      graphics.fillRoundRectangle(box.getExpanded(4, 0), 8, 8);
      use(caption.card().ink(1));
      graphics.drawString(caption.text(), box.getLocation());
    }
  }

  private Rectangle boxOf(String text, Point centre) {
    Dimension extent = FigureUtilities.getStringExtents(text, graphics.getFont());
    return new Rectangle(
        Math.round(pixel(centre.x(), size) - extent.width / 2f),
        Math.round(pixel(centre.y(), size) - extent.height / 2f),
        extent.width,
        extent.height);
  }

  private void use(Rgba colour) {
    graphics.setAlpha(colour.alpha());
    graphics.setBackgroundColor(TileColours.colour(colour.rgb()));
    graphics.setForegroundColor(graphics.getBackgroundColor());
  }

  private void trace(PlanPath line, Consumer<Path> ink) {
    Path path = new Path(Display.getCurrent());
    for (int i = 0; i < line.steps().size(); i++) {
      PlanPath.Step step = line.steps().get(i);
      if (line.startsRunAt(i)) {
        path.moveTo(pixel(step.from().x(), size), pixel(step.from().y(), size));
      }
      if (step.isArc()) {
        Bounds circle = step.circle();
        float side = (float) (circle.width() * size);
        path.addArc(
            pixel(circle.left(), size),
            pixel(circle.top(), size),
            side,
            side,
            (float) step.startAngle(),
            (float) -step.turn());
      } else {
        path.lineTo(pixel(step.to().x(), size), pixel(step.to().y(), size));
      }
    }
    ink.accept(path);
    path.dispose();
  }

  private static float pixel(double tiles, int size) {
    return (float) ((tiles + 0.5) * size);
  }
}
